package ere.adapter.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A port that Jetty serves. */
public final class HttpPort implements AutoCloseable {
  /** Each may hold a body, so this also bounds the heap. */
  private static final int THREADS = 32;

  private final Server server = new Server(new QueuedThreadPool(THREADS, 4));
  private final ServerConnector connector;

  /** Takes the port. Callers wait until it is {@link #serve served}. */
  HttpPort(InetSocketAddress address) throws IOException {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(address.getHostString());
    connector.setPort(address.getPort());
    server.addConnector(connector);
    server.setErrorHandler(Routes::refuse);
    connector.open();
  }

  void serve(Handler handler) {
    server.setHandler(handler);
    LifeCycle.start(server);
  }

  int number() {
    return connector.getLocalPort();
  }

  /** May be called again. */
  @Override
  public void close() {
    LifeCycle.stop(server);
    connector.close();
  }
}
