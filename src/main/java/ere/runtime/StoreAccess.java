package ere.runtime;

import ere.adapter.control.ControlClient;
import ere.adapter.control.ControlSocket;
import ere.app.Time;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.app.operation.Workspace;
import ere.app.store.StoreBusy;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs operations on the configured database: here if it is free, else in the worker that has it.
 */
public final class StoreAccess implements Operations {
  /** A worker that is starting, or another command, may have the file and not answer. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final Duration POLL = Duration.ofMillis(100);

  private final Settings settings;
  private final Duration patience;

  public StoreAccess(Settings settings) {
    this(settings, PATIENCE);
  }

  public StoreAccess(Settings settings, Duration patience) {
    this.settings = settings;
    this.patience = patience;
  }

  @Override
  public <R> void run(Operation<R> operation, Consumer<R> results) {
    try (Workspace workspace = openUnlessServed(operation, results)) {
      if (workspace != null) {
        workspace.run(operation, results);
      }
    }
  }

  /** Either has a worker run the operation and returns null, or opens the database. */
  <R> @Nullable Workspace openUnlessServed(Operation<R> operation, Consumer<R> results) {
    Path path = settings.database().path();
    long deadline = System.nanoTime() + patience.toNanos();
    try {
      ControlSocket socket = settings.controlSocket();
      while (!ControlClient.run(socket, operation, results)) {
        if (path == null) {
          throw new InvalidInputException(
              "The storage is in memory, and no worker of this user on this machine serves %s at %s with such a database."
                  .formatted(settings.redis().requestQueue(), settings.redis()));
        }
        Workspace workspace = openIfFree();
        if (workspace != null) {
          return workspace;
        }
        if (System.nanoTime() - deadline > 0) {
          throw new StoreBusy(
              "Another process has %s open, and does not answer at %s. It may be another command, a worker that is still starting or is frozen, or one on another machine."
                  .formatted(path, socket.path()));
        }
        Time.SYSTEM.sleep(POLL);
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable Workspace openIfFree() {
    try {
      requireOurs();
      return settings.visitWorkspace();
    } catch (StoreBusy busy) {
      return null;
    }
  }

  private void requireOurs() {
    Path path = settings.database().path();
    switch (settings.databaseKind()) {
      case NOTHING ->
          throw new InvalidInputException(
              "There is no database at %s. Check --store or DUCKDB_PATH.".formatted(path));
      case IMPORTABLE ->
          throw new InvalidInputException(
              "%s is the Python engine's database. Start the worker once to take it over."
                  .formatted(path));
      case OURS, OLDER -> {}
    }
  }
}
