package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;

/** What is at a database's path, found without creating, migrating or changing it. */
public enum DatabaseKind {
  NOTHING,
  OURS,
  PYTHON_ENGINE;

  /**
   * Looks at a database on disk.
   *
   * @throws ere.app.store.StoreBusy while another process has it
   * @throws UnusableDatabase if it is foreign, damaged or newer
   */
  public static DatabaseKind of(DatabaseSettings settings) {
    Path path = DatabaseFile.locate(requireNonNull(settings.path()));
    if (!Files.exists(path)) {
      return NOTHING;
    }
    try (DatabaseFile file = DatabaseFile.lock(path)) {
      file.recover();
      if (file.isEmpty()) {
        return NOTHING;
      }
      try (DuckDbInstance instance = new DuckDbInstance(settings, file.spillFolder())) {
        return switch (Schema.kindOf(instance.attach(file.path(), "probed", true))) {
          case EMPTY -> NOTHING;
          case OURS -> OURS;
          case PYTHON_ENGINE -> PYTHON_ENGINE;
        };
      }
    }
  }
}
