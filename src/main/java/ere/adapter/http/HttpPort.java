package ere.adapter.http;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.IdleTimeout;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** A port that Jetty serves. A connection that is idle or slow holds no thread. */
public final class HttpPort implements AutoCloseable {
  /** Each takes some memory, and one of the file descriptors that the store needs too. */
  static final int MAX_CONNECTIONS = 512;

  private static final int THREADS = 32;

  /**
   * Jetty's own queue starts JMX to learn a pointer's size, which is a tenth of a worker's start.
   */
  private final Server server =
      new Server(new QueuedThreadPool(THREADS, 4, new LinkedBlockingQueue<>()));

  private final ServerConnector connector;

  /** Takes the port. Callers wait until it is {@link #serve served}. */
  HttpPort(InetSocketAddress address) throws IOException {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // Each connection would have a cache of its own.
    http.setHeaderCacheSize(0);
    connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
    connector.setHost(address.getHostString());
    connector.setPort(address.getPort());
    connector.setAcceptQueueSize(MAX_CONNECTIONS);
    connector.addEventListener(
        new Connection.Listener() {
          @Override
          public void onOpened(Connection newcomer) {
            makeRoom();
          }
        });
    server.addConnector(connector);
    server.setErrorHandler(Routes::refuse);
    connector.open();
  }

  /** Jetty's own limit stops accepting, so idle connections would shut out a health check. */
  private synchronized void makeRoom() {
    List<EndPoint> open =
        connector.getConnectedEndPoints().stream().filter(EndPoint::isOpen).toList();
    if (open.size() > MAX_CONNECTIONS) {
      Collections.max(open, Comparator.comparingLong(one -> ((IdleTimeout) one).getIdleFor()))
          .close();
    }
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
