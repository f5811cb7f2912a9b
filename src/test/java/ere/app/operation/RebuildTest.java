package ere.app.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.index.HeapTables;
import ere.app.resolve.ModelFile;
import ere.app.store.Changes;
import ere.app.store.Storage;
import ere.app.store.Store;
import ere.app.table.Cell;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.testing.Death;
import ere.testing.EntityTypeVariants;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.Spies;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RebuildTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0).withTrainingAt(0);
  private static final int ROWS = 9_000;

  @TempDir Path folder;

  @Test
  void oneThatIsCutOffIsFinishedByTheNextWithTheSameIds() {
    Rebuild rebuild = new Rebuild(true, 0, "test");
    List<List<Cell>> whole;
    long moved;
    try (Workspace workspace = timidStore("whole.duckdb")) {
      moved = workspace.call(rebuild).moved();
      whole = clusters(workspace);
    }
    timidStore("cut.duckdb").close();
    try (Workspace dying =
        afterItsFirstMoves(
            "cut.duckdb",
            () -> {
              throw new Death();
            })) {
      assertThatThrownBy(() -> dying.call(rebuild)).isInstanceOf(Death.class);
    }
    try (Workspace workspace =
        Databases.open(Databases.onDisk(folder.resolve("cut.duckdb")), List.of(TYPE))) {
      assertThat(workspace.call(rebuild).moved()).isStrictlyBetween(0L, moved);
      assertThat(clusters(workspace)).isEqualTo(whole);
    }
  }

  @Test
  void oneWhoseCallerGoesStopsAndSaysHowFarItGot() {
    timidStore("left.duckdb").close();
    CompletableFuture<Void> gone = new CompletableFuture<>();
    try (Workspace workspace = afterItsFirstMoves("left.duckdb", () -> gone.complete(null))) {
      long all = workspace.call(new Rebuild(false, 0, "test")).moved();

      Throwable stop =
          catchThrowable(
              () -> workspace.run(new Rebuild(true, 0, "test"), new Caller<>(result -> {}, gone)));

      long left = workspace.call(new Rebuild(false, 0, "test")).moved();
      assertThat(left).isStrictlyBetween(0L, all);
      assertThat(stop)
          .hasMessageContaining(
              String.format(Locale.ROOT, "Mentions that moved: %,d.", all - left));
    }
  }

  /** Filled under a model that joins nothing, and then given the default. */
  private Workspace timidStore(String name) {
    DatabaseSettings file = Databases.onDisk(folder.resolve(name));
    EntityType timid =
        EntityTypeVariants.withStartingModel(
            TYPE, new Model(1e-30, TYPE.startingModel().factors()));
    try (Workspace workspace = Databases.open(file, List.of(timid))) {
      Resolvers.resolve(Resolvers.of(workspace), timid, InventedOrganisations.rows(1, ROWS));
    }
    Workspace workspace = Databases.open(file, List.of(TYPE));
    Resolvers.of(workspace);
    return workspace;
  }

  private Workspace afterItsFirstMoves(String name, Runnable event) {
    Storage database =
        Database.open(Databases.onDisk(folder.resolve(name)), new PythonEngine(TYPE), "test");
    Store watched =
        Spies.around(
            Store.class,
            database.store(),
            "commit",
            (arguments, commit) -> {
              commit.get();
              if (!((Changes) arguments[0]).decisions.isEmpty()) {
                event.run();
              }
              return null;
            });
    return new Workspace(
        Spies.around(Storage.class, database, "store", (arguments, unused) -> watched),
        List.of(TYPE),
        () -> Resolvers.heapLedger(List.of(TYPE)),
        HeapTables::create,
        Resolvers.OPENER,
        ModelFile.NONE);
  }

  private static List<List<Cell>> clusters(Workspace workspace) {
    List<List<Cell>> rows = new ArrayList<>();
    workspace.run(new Export(true, ""), page -> rows.addAll(page.rows()));
    return rows;
  }
}
