package ere.cli;

import ere.adapter.duckdb.DatabaseKind;
import ere.adapter.redis.CallClient;
import ere.adapter.redis.CallServer;
import ere.adapter.redis.RedisLink;
import ere.app.diagnostics.Time;
import ere.app.store.StoreBusy;
import ere.domain.InvalidInputException;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * Runs an operation on the configured database: here if it is free, else in the worker that has it.
 */
final class StoreAccess {
  /** A worker that is starting, or another command, may have the file and not answer. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final Duration POLL = Duration.ofMillis(100);

  private final Settings settings;
  private final Duration patience;

  StoreAccess(Settings settings) {
    this(settings, PATIENCE);
  }

  StoreAccess(Settings settings, Duration patience) {
    this.settings = settings;
    this.patience = patience;
  }

  /** Leaves {@code out} open. */
  void run(StoreOperation operation, OutputStream out) throws IOException {
    Path path = settings.database().path();
    long deadline = System.nanoTime() + patience.toNanos();
    try (RedisLink link = new RedisLink(settings.redis())) {
      while (path == null || !ranHere(operation, out)) {
        Optional<String> address = WorkerAddress.of(path);
        if (address.isPresent()
            && new CallClient(link, address.get()).call(StoreOperations.encode(operation), out)) {
          return;
        }
        if (path == null) {
          throw new InvalidInputException(
              "The storage is in memory, and no worker with such a database answers at "
                  + settings.redis()
                  + ".");
        }
        if (System.nanoTime() - deadline > 0) {
          throw new StoreBusy(
              "Another process has %s open, and it does not answer at %s for the queue %s. Check that the Redis settings are the worker's."
                  .formatted(path, settings.redis(), settings.redis().requestQueue()));
        }
        Time.SYSTEM.sleep(POLL);
      }
    }
  }

  private boolean ranHere(StoreOperation operation, OutputStream out) throws IOException {
    Workspace opened;
    try {
      if (!operation.createsDatabase()) {
        requireOurs();
      }
      opened = settings.openWorkspace(settings.operator());
    } catch (StoreBusy busy) {
      return false;
    }
    try (opened) {
      if (!settings.adoptSettings()) {
        opened.keepStoredSettings();
      }
      perform(operation, opened, settings, out);
    }
    return true;
  }

  private void requireOurs() {
    Path path = settings.database().path();
    switch (DatabaseKind.of(settings.database())) {
      case NOTHING ->
          throw new InvalidInputException(
              "There is no database at %s. Check DUCKDB_PATH.".formatted(path));
      case PYTHON_ENGINE ->
          throw new InvalidInputException(
              "%s is the Python engine's database. Start the worker once to take it over."
                  .formatted(path));
      case OURS -> {}
    }
  }

  static void perform(
      StoreOperation operation, Workspace workspace, Settings settings, OutputStream out)
      throws IOException {
    OutputStream buffered =
        new BufferedOutputStream(out, CallServer.CHUNK_BYTES) {
          @Override
          public void close() throws IOException {
            flush();
          }
        };
    operation.run(workspace, settings, buffered);
    buffered.flush();
  }
}
