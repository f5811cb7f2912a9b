package ere.cli;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import ere.adapter.http.Access;
import ere.adapter.http.ReconciliationServer;
import ere.app.operation.DescribeType;
import ere.app.operation.Search;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "serve",
    description = {
      "Serves a register to OpenRefine and other clients. It answers the W3C Reconciliation API 0.2, and stores nothing.",
      "On any address but loopback, ERE_SERVE_TOKEN must hold a token for callers to present.",
      "Without it, one is made for a register that other users may not read, and printed in the address."
    },
    footer = {
      "%nExamples:",
      "  ere serve companies.csv",
      "  ere serve data/app.duckdb --port 8001"
    })
final class ServeCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "REGISTER",
      description =
          "A file of rows, or a store, with or without its worker (default: DUCKDB_PATH).")
  private @Nullable Path register;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes a free one (default: ${DEFAULT-VALUE}).")
  private int port = 8000;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Where to listen (default: ${DEFAULT-VALUE}).")
  private String bind = "127.0.0.1";

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "A name by which callers reach this machine. May be repeated.")
  private List<String> hosts = new ArrayList<>();

  @Option(
      names = "--allow-origin",
      paramLabel = "URL",
      description =
          "A web site that may read answers, besides OpenRefine on port 3333 of the caller's machine. May be repeated.")
  private List<String> origins = new ArrayList<>();

  @Mixin private FileOptions reading;

  @Override
  public int run(Invocation given) throws IOException {
    boolean isStore = OpenRegister.isStore(register);
    Invocation invocation = reading.applyTo(isStore ? given.onStore(register) : given);
    EntityType type = reading.type(invocation.settings().types());
    Path file = isStore ? invocation.settings().database().path() : register;
    Access access =
        new Access(
            bind, hosts, origins, invocation.settings().serveToken(), !isReadableByAll(file));
    // The port is taken first, so that a busy one costs no reading.
    try (ReconciliationServer server = new ReconciliationServer(access, port);
        OpenRegister open =
            register == null || isStore
                ? OpenRegister.ofStore(invocation)
                : OpenRegister.ofFile(
                    register,
                    reading,
                    invocation,
                    false,
                    UnaryOperator.identity(),
                    headers -> {})) {
      open.store().share();
      int mentions = open.store().call(new DescribeType(type.name())).mentions();
      String name = register == null ? "the store" : String.valueOf(register.getFileName());
      CompletableFuture<Void> stop = new CompletableFuture<>();
      invocation.shutdown().deferSignals();
      invocation.shutdown().onRequest(() -> stop.complete(null));
      server.start(
          name, open.store(), type, isStore ? invocation.settings().types() : List.of(type));
      // Any search indexes the names, for which the first suggestion would have to wait.
      open.store().warmUp(new Search(type.name(), "any", 1));
      if (mentions == 0) {
        invocation.err().println("The register holds no %s yet.".formatted(type.name()));
      }
      if (access.madeToken()) {
        invocation
            .err()
            .println(
                "Other users may not read the register, so the address holds a token. Set ERE_SERVE_TOKEN for one that lasts.");
      }
      invocation.out().println("Serving at " + server.address());
      invocation.out().flush();
      stop.join();
      server.close();
    }
    return 0;
  }

  /** False wherever the permissions do not tell, as for a pipe or a store in memory. */
  private static boolean isReadableByAll(@Nullable Path file) {
    if (file == null || !Files.isRegularFile(file)) {
      return false;
    }
    try {
      Path real = file.toRealPath();
      boolean open =
          Files.getPosixFilePermissions(real).containsAll(Set.of(GROUP_READ, OTHERS_READ));
      for (Path folder = real.getParent(); open && folder != null; folder = folder.getParent()) {
        open =
            Files.getPosixFilePermissions(folder)
                .containsAll(Set.of(GROUP_EXECUTE, OTHERS_EXECUTE));
      }
      return open;
    } catch (IOException | UnsupportedOperationException unknown) {
      return false;
    }
  }
}
