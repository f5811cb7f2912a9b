package ere.runtime;

import ere.adapter.http.Endpoints;
import ere.adapter.http.HttpPort;
import ere.adapter.http.Metrics;
import ere.adapter.redis.QueueProbe;
import ere.adapter.redis.RedisSettings;
import ere.app.operation.Workspace;
import ere.app.queue.Health;
import ere.app.queue.Observer;
import ere.app.queue.QueueFault;
import ere.app.queue.RequestLog;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The worker's observers: its log, and health and metrics over HTTP if a port is set. */
final class Monitoring implements AutoCloseable {

  private final Settings settings;
  private final Health health;
  private final @Nullable Metrics metrics;
  private @Nullable HttpPort endpoints;

  Monitoring(Settings settings) {
    this.settings = settings;
    health = new Health(System::nanoTime, settings.stuckAfter());
    metrics =
        settings.http().isEmpty() ? null : new Metrics(health, () -> lengths(settings.redis()));
  }

  List<Observer> observers() {
    return metrics == null ? List.of(new RequestLog()) : List.of(health, metrics, new RequestLog());
  }

  void watch(Workspace workspace) {
    if (metrics != null) {
      metrics.watchStore(workspace::catalogObjects, workspace::outbox);
    }
  }

  /** A standby may find the port held by the worker that it is waiting for. */
  boolean tryToListen() {
    if (metrics != null && endpoints == null) {
      try {
        endpoints = Endpoints.serve(settings.http().orElseThrow(), health, metrics);
      } catch (IOException taken) {
        return false;
      }
    }
    return true;
  }

  void listen() {
    if (!tryToListen()) {
      InetSocketAddress address = settings.http().orElseThrow();
      throw new InvalidInputException(
          "Port %d of %s is in use or cannot be opened. Check ERE_HTTP_PORT and ERE_HTTP_BIND."
              .formatted(address.getPort(), address.getHostString()));
    }
  }

  private static Map<String, Long> lengths(RedisSettings redis) {
    try {
      return QueueProbe.lengths(redis);
    } catch (QueueFault fault) {
      return Map.of();
    }
  }

  void stopListening() {
    if (endpoints != null) {
      endpoints.close();
      endpoints = null;
    }
  }

  @Override
  public void close() {
    stopListening();
  }
}
