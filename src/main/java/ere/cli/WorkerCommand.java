package ere.cli;

import ere.runtime.WorkerService;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
      "%nExamples:",
      "  ere resolve suppliers.csv > clusters.csv",
      "  ere resolve --help",
      "  REDIS_HOST=localhost DUCKDB_PATH=data/app.duckdb ere",
      "%nSettings are environment variables: see docs/configuration.md, or 'ere check'.",
      "Exit status: 0 on success, 1 on failure, 2 for a wrong command line."
    })
final class WorkerCommand implements Action {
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
    invocation.shutdown().deferSignals();
    try (WorkerService service = new WorkerService(invocation.settings(), invocation.shutdown())) {
      service.run();
    }
    return 0;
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
