package ere.adapter.http;

import ere.app.operation.Operations;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import org.eclipse.jetty.util.HostPort;

/** The Reconciliation API on a port of its own. */
public final class ReconciliationServer implements AutoCloseable {

  private static final int LAST_PORT = 65_535;

  private final Access access;
  private final HttpPort port;

  /** Takes the port. Callers wait until the service is started. */
  public ReconciliationServer(Access access, int port) {
    if (port < 0 || port > LAST_PORT) {
      throw new InvalidInputException("--port must be from 0 to %d.".formatted(LAST_PORT));
    }
    this.access = access;
    try {
      this.port = new HttpPort(new InetSocketAddress(access.address, port));
    } catch (IOException e) {
      throw new InvalidInputException(
          "Port %d of %s cannot be used: %s. Name another with --port."
              .formatted(
                  port,
                  access.address.getHostAddress(),
                  Objects.requireNonNullElse(e.getCause(), e).getMessage()));
    }
  }

  /**
   * @param name what clients call the register
   * @param usual the type of a query that names none
   */
  public void start(String name, Operations store, EntityType usual, List<EntityType> types) {
    port.serve(new Routes(access, new Reconciliation(name, store, usual, types)));
  }

  /** What to give a client. */
  public String address() {
    String host =
        access.address.isAnyLocalAddress() ? "127.0.0.1" : access.address.getHostAddress();
    return "http://%s:%d%s"
        .formatted(HostPort.normalizeHost(host), port.number(), access.shownPath());
  }

  /** May be called again. */
  @Override
  public void close() {
    port.close();
  }
}
