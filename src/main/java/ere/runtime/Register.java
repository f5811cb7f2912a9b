package ere.runtime;

import ere.adapter.control.ControlClient;
import ere.adapter.control.ControlServer;
import ere.adapter.file.TempFolder;
import ere.app.Failures;
import ere.app.Threads;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.app.operation.Ping;
import ere.app.operation.Workspace;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A store that is asked many times, from any thread. If nobody has it, it is held open here, so
 * that its index is built once. Otherwise its holder is asked, and the store is never taken later:
 * a worker that restarts must find it free.
 */
public final class Register implements Operations, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Register.class);

  private final Settings settings;
  private final @Nullable TempFolder folder;
  private final ReadWriteLock holding = new ReentrantReadWriteLock();
  private @Nullable Workspace workspace;
  private @Nullable ControlServer commands;

  private Register(Settings settings, @Nullable Workspace workspace, @Nullable TempFolder folder) {
    this.settings = settings;
    this.workspace = workspace;
    this.folder = folder;
  }

  /** The configured database. */
  public static Register ofStore(Settings settings) {
    return new Register(
        settings, new StoreAccess(settings).openUnlessServed(new Ping(false), kept -> {}), null);
  }

  /** An empty store of which nothing is left afterwards, to be filled by an operation. */
  public static Register temporary(Settings settings) {
    TempFolder folder = TempFolder.create();
    try {
      Settings own = settings.withDatabase(folder.resolve("register.duckdb"));
      return new Register(own, own.openWorkspace(own.operator()), folder);
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /**
   * For one that stays open: while the store is held here, other commands reach it as they would a
   * worker, and a worker that starts is given it.
   */
  public synchronized void share() {
    if (workspace == null || folder != null) {
      return;
    }
    try {
      commands =
          new ControlServer(
              settings.controlSocket(), new Shared(), task -> Threads.daemon("commands", task));
    } catch (IOException | StoreFault | InvalidInputException e) {
      LOG.warn(
          "No worker or other command can use the store until this one ends: {}",
          Failures.describe(e));
    }
  }

  /** Runs an operation in the background for what it loads, but never at a worker's cost. */
  public void warmUp(Operation<?> operation) {
    Runnable rehearsal =
        () -> {
          holding.readLock().lock();
          try {
            if (workspace != null) {
              workspace.run(operation, result -> {});
            }
          } catch (RuntimeException e) {
            LOG.warn("The store could not be read ahead: {}", Failures.describe(e));
          } finally {
            holding.readLock().unlock();
          }
        };
    Threads.daemon("warm-up", rehearsal).start();
  }

  private final class Shared implements Operations {
    @Override
    public <R> void run(Operation<R> operation, Consumer<R> results) {
      if (operation instanceof Ping call && call.byWorker()) {
        Threads.daemon("make-way", Register.this::release).start();
      }
      Register.this.run(operation, results);
    }
  }

  @Override
  public <R> void run(Operation<R> operation, Consumer<R> results) {
    holding.readLock().lock();
    try {
      if (workspace != null) {
        workspace.run(operation, results);
        return;
      }
    } finally {
      holding.readLock().unlock();
    }
    try {
      if (!ControlClient.run(settings.controlSocket(), operation, results)) {
        throw new StoreFault(
            "The worker that had the store is not answering. Try again once it runs.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void release() {
    try {
      if (commands != null) {
        commands.close();
      }
    } catch (IOException e) {
      LOG.warn("The socket could not be removed: {}", Failures.describe(e));
    }
    commands = null;
    holding.writeLock().lock();
    try {
      Workspace held = workspace;
      workspace = null;
      if (held != null) {
        held.close();
      }
    } finally {
      holding.writeLock().unlock();
    }
  }

  @Override
  public void close() {
    try (folder) {
      release();
    }
  }
}
