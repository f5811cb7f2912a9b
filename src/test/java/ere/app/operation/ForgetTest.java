package ere.app.operation;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.index.HeapTables;
import ere.adapter.index.Shortlist;
import ere.app.resolve.Ledger;
import ere.app.resolve.ModelFile;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Outcome;
import ere.app.store.Storage;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.testing.Await;
import ere.testing.EntityTypeVariants;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.Spies;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForgetTest {
  private static final List<Map<String, String>> ROWS = InventedOrganisations.rows(5, 900);
  private static final EntityType SHORTLIST = ResolverConfig.bundled().types().get(0);

  @TempDir Path folder;

  /** The present rows are copied first, and the others arrive while that goes on. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void resolvingGoesOnDuringTheRewriteAndEndsAsAPauseAndARestartWould(boolean shortlist) {
    EntityType type = shortlist ? SHORTLIST : EntityTypeVariants.withShortlist(SHORTLIST, null);
    Forget forget =
        new Forget(
            ROWS.stream()
                .limit(40)
                .map(row -> Resolvers.mention(type, row).triad().id())
                .collect(Collectors.toSet()),
            "test");
    Deque<List<Map<String, String>>> meanwhile =
        new ArrayDeque<>(List.of(ROWS.subList(300, 450), ROWS.subList(450, 600)));

    Database database =
        Database.open(
            Databases.onDisk(folder.resolve("busy.duckdb")), new PythonEngine(type), "test");
    AtomicReference<Workspace> busy = new AtomicReference<>();
    Storage interleaved =
        Spies.around(
            Storage.class,
            database,
            "without",
            (arguments, start) ->
                Spies.around(
                    Storage.Replacement.class,
                    (Storage.Replacement) start.get(),
                    "catchUp",
                    (none, catchUp) -> {
                      Object copied = catchUp.get();
                      if (!meanwhile.isEmpty()) {
                        // On another thread, which would wait for ever if the rewrite had the turn.
                        CompletableFuture<?> bite =
                            CompletableFuture.supplyAsync(
                                () -> resolve(busy.get(), type, meanwhile.pop()));
                        Await.until("a bite during the rewrite", bite::isDone);
                      }
                      return copied;
                    }));
    Supplier<Ledger> ledgers =
        () -> {
          OffHeapTables tables = HeapTables.create();
          return new Ledger(
              List.of(type),
              tables,
              (same, corpus) ->
                  shortlist
                      ? new Shortlist(tables, type.shortlist())
                      : database.exhaustiveSource(type, corpus, tables));
        };
    List<List<Candidate>> answers;
    try (Workspace workspace =
        new Workspace(
            interleaved,
            List.of(type),
            ledgers,
            HeapTables::create,
            Resolvers.OPENER,
            ModelFile.NONE)) {
      busy.set(workspace);
      resolve(workspace, type, ROWS.subList(0, 300));
      assertThat(workspace.call(forget).erased()).hasSize(40);
      assertThat(meanwhile).isEmpty();
      answers = resolve(workspace, type, ROWS);
    }

    DatabaseSettings paused = Databases.onDisk(folder.resolve("paused.duckdb"));
    try (Workspace workspace = Databases.open(paused, List.of(type))) {
      resolve(workspace, type, ROWS.subList(0, 600));
      workspace.call(forget);
    }
    try (Workspace workspace = Databases.open(paused, List.of(type))) {
      assertThat(answers).isEqualTo(resolve(workspace, type, ROWS));
    }
  }

  private static List<List<Candidate>> resolve(
      Workspace workspace, EntityType type, List<Map<String, String>> rows) {
    return workspace.withResolver(resolver -> Resolvers.resolve(resolver, type, rows)).stream()
        .map(Outcome::candidates)
        .toList();
  }
}
