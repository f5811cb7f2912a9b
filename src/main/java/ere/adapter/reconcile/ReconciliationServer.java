package ere.adapter.reconcile;

import ere.app.operation.Operations;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The Reconciliation API on a port of its own, by Jetty. */
public final class ReconciliationServer implements AutoCloseable {
  /** Each may hold a body, so this also bounds the heap. */
  private static final int THREADS = 32;

  private static final int LAST_PORT = 65_535;

  private final Access access;
  private final Server server = new Server(new QueuedThreadPool(THREADS, 4));
  private final ServerConnector connector;

  /** Takes the port. Callers wait until the service is started. */
  public ReconciliationServer(Access access, int port) {
    if (port < 0 || port > LAST_PORT) {
      throw new InvalidInputException("--port must be from 0 to %d.".formatted(LAST_PORT));
    }
    this.access = access;
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(access.address.getHostAddress());
    connector.setPort(port);
    server.addConnector(connector);
    server.setErrorHandler(Routes::refuse);
    try {
      connector.open();
    } catch (IOException e) {
      throw new InvalidInputException(
          "Port %d of %s cannot be used: %s. Name another with --port."
              .formatted(
                  port,
                  connector.getHost(),
                  Objects.requireNonNullElse(e.getCause(), e).getMessage()));
    }
  }

  /**
   * @param name what clients call the register
   * @param usual the type of a query that names none
   */
  public void start(String name, Operations store, EntityType usual, List<EntityType> types) {
    server.setHandler(new Routes(access, new Reconciliation(name, store, usual, types)));
    LifeCycle.start(server);
  }

  /** What to give a client. It shows where the token goes, and not the token. */
  public String address() {
    String host =
        access.address.isAnyLocalAddress() ? "127.0.0.1" : access.address.getHostAddress();
    return "http://%s:%d/%s"
        .formatted(
            HostPort.normalizeHost(host),
            connector.getLocalPort(),
            access.needsToken() ? "$ERE_SERVE_TOKEN/" : "");
  }

  /** May be called again. */
  @Override
  public void close() {
    LifeCycle.stop(server);
    connector.close();
  }
}
