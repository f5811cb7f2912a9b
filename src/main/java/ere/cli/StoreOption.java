package ere.cli;

import ere.app.operation.Workspace;
import ere.app.store.StoreBusy;
import ere.domain.InvalidInputException;
import ere.runtime.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A database other than the configured one: a picocli mixin. */
final class StoreOption {
  @Option(
      names = "--store",
      paramLabel = "FILE",
      description = "The database (default: DUCKDB_PATH).")
  private @Nullable Path store;

  public Invocation applyTo(Invocation invocation) {
    return invocation.onStore(store);
  }

  /** Opens the database to load rows into it, which only one process can do. */
  public static Workspace openForRows(Settings settings) {
    try {
      return settings.openWorkspace(settings.operator());
    } catch (StoreBusy busy) {
      throw new InvalidInputException(
          "Another process has %s open. Stop the worker first, or give it the rows with ere send or ere resolve --store."
              .formatted(settings.database().path()));
    }
  }
}
