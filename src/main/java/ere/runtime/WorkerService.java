package ere.runtime;

import ere.adapter.control.ControlClient;
import ere.adapter.control.ControlServer;
import ere.adapter.rdf.RdfContent;
import ere.adapter.redis.JsonWire;
import ere.adapter.redis.QueueProbe;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.app.Failures;
import ere.app.Threads;
import ere.app.Time;
import ere.app.operation.Ping;
import ere.app.operation.Workspace;
import ere.app.queue.Worker;
import ere.app.resolve.Resolver;
import ere.app.store.StoreBusy;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A worker's life: reach Redis, wait for the database, build the index, serve until stopped. */
public final class WorkerService implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(WorkerService.class);
  private static final Duration STANDBY_POLL = Duration.ofMillis(100);
  private static final Duration PING_PAUSE = Duration.ofSeconds(1);

  private final Settings settings;
  private final Shutdown shutdown;
  private final RedisLink link;
  private final Monitoring monitoring;
  private final ExecutorService helper =
      Executors.newSingleThreadExecutor(task -> Threads.daemon("helper", task));

  public WorkerService(Settings settings, Shutdown shutdown) {
    this.settings = settings;
    this.shutdown = shutdown;
    link = new RedisLink(settings.redis());
    monitoring = new Monitoring(settings);
  }

  public void run() throws IOException {
    RedisQueue queue = new RedisQueue(link);
    // Redis must be usable at the start; later faults are waited out.
    CompletableFuture<?> reached =
        CompletableFuture.runAsync(
            () -> {
              queue.requireUsable();
              QueueProbe.risks(link).forEach(risk -> LOG.warn("{}", risk));
            },
            helper);
    JsonWire wire = new JsonWire(new RdfContent(settings.mapping()), settings.withAtType());
    reached.join();
    // Jetty takes as long to start as DuckDB.
    CompletableFuture<?> listening = CompletableFuture.runAsync(monitoring::tryToListen, helper);
    try (Workspace workspace = awaitDatabase()) {
      if (workspace != null) {
        Threads.join(listening);
        monitoring.listen();
        workspace.withResolver(Resolver::mentionCount);
        monitoring.watch(workspace);
        serve(
            workspace,
            new Worker.Ports(queue, wire, workspace, Time.SYSTEM, helper, monitoring.observers()));
        // Before the database is let go, so that a standby finds the port free.
        monitoring.stopListening();
      }
    } finally {
      // The port must not open after it is closed. By now, a failure to open it does not matter.
      listening.exceptionally(failure -> null).join();
    }
    LOG.info("ERE service stopped");
  }

  private void serve(Workspace workspace, Worker.Ports ports) throws IOException {
    Worker worker = new Worker(ports, settings.biteLimits(), settings.takeOverQueue());
    shutdown.onRequest(worker::stop);
    ControlServer commands = listenForCommands(workspace);
    try (commands) {
      worker.run();
    }
  }

  /**
   * The queue matters more than commands do, so a file system without sockets does not stop the
   * worker.
   */
  private @Nullable ControlServer listenForCommands(Workspace workspace) {
    try {
      return new ControlServer(
          settings.controlSocket(), workspace, task -> Threads.daemon("commands", task));
    } catch (IOException | StoreFault | InvalidInputException e) {
      LOG.error(
          "Commands cannot reach this worker, since its socket cannot be made: {}",
          Failures.describe(e));
      return null;
    }
  }

  /** Null if told to stop first. */
  private @Nullable Workspace awaitDatabase() {
    CompletableFuture<?> pinged = CompletableFuture.completedFuture(null);
    for (boolean first = true; !shutdown.isRequested(); first = false) {
      try {
        return settings.openWorkspace(settings.workerName());
      } catch (StoreBusy busy) {
        if (first) {
          LOG.info("{} Waiting as a standby.", busy.getMessage());
        }
        if (pinged.isDone()) {
          pinged =
              CompletableFuture.runAsync(this::ping, task -> Threads.daemon("ping", task).start());
        }
        Time.SYSTEM.sleep(STANDBY_POLL);
      }
    }
    return null;
  }

  /** {@code ere serve} gives the database up to a worker that asks. */
  private void ping() {
    try {
      ControlClient.run(settings.controlSocket(), new Ping(true), answered -> {});
    } catch (IOException | StoreFault | InvalidInputException e) {
      LOG.debug("Whoever has the database does not answer.");
    }
    Time.SYSTEM.sleep(PING_PAUSE);
  }

  @Override
  public void close() {
    monitoring.close();
    helper.shutdown();
    link.close();
  }
}
