package ere.cli;

import ere.adapter.rdf.RdfContent;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.adapter.wire.JsonWire;
import ere.app.queue.Time;
import ere.app.queue.Trace;
import ere.app.queue.Worker;
import ere.app.resolve.Resolver;
import ere.app.store.StoreBusy;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The worker, and the flags that all commands share. */
@Command(
    name = "ere",
    versionProvider = WorkerCommand.Version.class,
    synopsisSubcommandLabel = "[COMMAND]",
    description =
        "Resolves mentions of organisations into clusters. Without a command it is the worker, which answers the requests in a Redis queue until it is stopped.",
    footer = {
      "%nExample:",
      "  REDIS_HOST=localhost DUCKDB_PATH=data/app.duckdb ere",
      "%nSettings are environment variables: see docs/configuration.md, or 'ere check'.",
      "Exit status: 0 on success, 1 on failure, 2 for a wrong command line."
    })
final class WorkerCommand implements Action {
  private static final Duration STANDBY_POLL = Duration.ofMillis(100);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--log-level",
      paramLabel = "LEVEL",
      scope = ScopeType.INHERIT,
      description = "TRACE, DEBUG, INFO, WARNING, ERROR or CRITICAL.")
  @Nullable String logLevel;

  @Option(
      names = "--resolver-config-path",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "A resolver.yaml in place of the bundled one.")
  @Nullable String resolverPath;

  @Option(
      names = "--rdf-mapping-path",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "An rdf_mapping.yaml in place of the bundled one.")
  @Nullable String mappingPath;

  /** The environment, with each flag that was given in place of its variable. */
  Map<String, String> overriding(Map<String, String> environment) {
    Map<String, String> merged = new HashMap<>(environment);
    Optional.ofNullable(logLevel).ifPresent(flag -> merged.put("ERE_LOG_LEVEL", flag));
    Optional.ofNullable(resolverPath).ifPresent(flag -> merged.put("RESOLVER_CONFIG_PATH", flag));
    Optional.ofNullable(mappingPath).ifPresent(flag -> merged.put("RDF_MAPPING_PATH", flag));
    return merged;
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = invocation.settings();
    Shutdown shutdown = invocation.shutdown();
    shutdown.deferSignals();
    JsonWire wire = new JsonWire(new RdfContent(settings.mapping()), settings.withAtType());
    ExecutorService helper =
        Executors.newSingleThreadExecutor(task -> Preload.daemon("helper", task));
    try (RedisLink link = new RedisLink(settings.redis())) {
      CompletableFuture<Void> warm = CompletableFuture.runAsync(wire::warmUp, helper);
      RedisQueue queue = new RedisQueue(link);
      // Fails now if Redis is out of reach; later faults are waited out.
      queue.state();
      try (Workspace workspace = awaitDatabase(settings, shutdown)) {
        if (workspace == null) {
          return 0;
        }
        workspace.withResolver(Resolver::mentionCount);
        warm.join();
        Worker worker =
            new Worker(
                new Worker.Ports(queue, wire, workspace, Time.SYSTEM, helper, List.of(new Trace())),
                settings.biteLimits(),
                settings.takeOverQueue());
        shutdown.onRequest(worker::stop);
        try (OperationServer operations = new OperationServer(workspace, settings)) {
          operations.start();
          worker.run();
        }
      }
      LoggerFactory.getLogger(WorkerCommand.class).info("ERE service stopped");
      return 0;
    } finally {
      helper.shutdown();
    }
  }

  /** Null if told to stop first. */
  private static @Nullable Workspace awaitDatabase(Settings settings, Shutdown shutdown) {
    for (boolean first = true; !shutdown.isRequested(); first = false) {
      try {
        return settings.openWorkspace(settings.workerName());
      } catch (StoreBusy busy) {
        if (first) {
          LoggerFactory.getLogger(WorkerCommand.class)
              .info("{} Waiting as a standby.", busy.getMessage());
        }
        Time.SYSTEM.sleep(STANDBY_POLL);
      }
    }
    return null;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "ere "
            + Objects.requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
      };
    }
  }
}
