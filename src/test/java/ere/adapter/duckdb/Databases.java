package ere.adapter.duckdb;

import ere.app.operation.Workspace;
import ere.app.resolve.ModelFile;
import ere.domain.match.EntityType;
import ere.runtime.Workspaces;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Settings for databases in tests, and SQL on one that is open. */
public final class Databases {
  private Databases() {}

  public static DatabaseSettings onDisk(Path path) {
    return DatabaseSettings.of(path, "", 0, null);
  }

  public static DatabaseSettings inMemory() {
    return onDisk(null);
  }

  public static Workspace open(DatabaseSettings settings, List<EntityType> types) {
    return Workspaces.open(settings, types, Resolvers.OPENER, ModelFile.NONE);
  }

  public static <T> T query(Workspace workspace, Function<Sql, T> work) {
    return workspace.withStorage(
        storage -> {
          try (Sql sql = ((Database) storage).connect()) {
            return work.apply(sql);
          }
        });
  }
}
