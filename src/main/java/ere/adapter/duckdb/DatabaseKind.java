package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;

/** What is at a database's path. */
public enum DatabaseKind {
  NOTHING,
  OURS,
  /** Ours, in an earlier format. */
  OLDER,
  /** Another program's, which an {@link Importer} can take over. */
  IMPORTABLE;

  /**
   * Looks at a database on disk, without creating, migrating or changing it.
   *
   * @throws ere.app.store.StoreBusy while another process has it
   * @throws UnusableDatabase if it is foreign, damaged or newer
   */
  public static DatabaseKind of(DatabaseSettings settings, Importer importer) {
    Path path = DatabaseFile.locate(requireNonNull(settings.path()));
    if (!Files.exists(path)) {
      return NOTHING;
    }
    try (DatabaseFile file = DatabaseFile.lock(path)) {
      file.recover();
      return of(file, settings, importer);
    }
  }

  /** Read-only, so that a file that we refuse stays as it is. */
  static DatabaseKind of(DatabaseFile file, DatabaseSettings settings, Importer importer) {
    if (file.isEmpty()) {
      return NOTHING;
    }
    try (DuckDbInstance instance = new DuckDbInstance(settings.forRecovery(), file.spillFolder())) {
      return Schema.kindOf(instance.attach(file.path(), "probed", true), importer);
    }
  }
}
