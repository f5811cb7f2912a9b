package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import ere.app.queue.Health;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Serves {@code /health/live}, {@code /health/ready} and {@code /metrics}. Nothing here changes
 * state.
 */
public final class Endpoints implements AutoCloseable {
  private static final String TEXT = "text/plain; charset=utf-8";

  private final Health health;
  private final Metrics metrics;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public Endpoints(InetSocketAddress address, Health health, Metrics metrics) throws IOException {
    this.health = health;
    this.metrics = metrics;
    // The JDK's server has no other way to be given limits, and by default it has none.
    System.setProperty("sun.net.httpserver.maxReqTime", "10");
    System.setProperty("sun.net.httpserver.maxRspTime", "30");
    System.setProperty("jdk.httpserver.maxConnections", "64");
    server = HttpServer.create(address, 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        say(exchange, HttpURLConnection.HTTP_BAD_METHOD, "only GET and HEAD");
        return;
      }
      switch (exchange.getRequestURI().getPath()) {
        case "/health/live" -> verdict(exchange, health.isAlive(), "alive", "stuck");
        case "/health/ready" -> verdict(exchange, health.isReady(), "ready", "not ready");
        case "/metrics" ->
            send(exchange, HttpURLConnection.HTTP_OK, Metrics.CONTENT_TYPE, metrics.scrape());
        default ->
            say(
                exchange,
                HttpURLConnection.HTTP_NOT_FOUND,
                "try /health/live, /health/ready or /metrics");
      }
    }
  }

  private static void verdict(HttpExchange exchange, boolean well, String yes, String no)
      throws IOException {
    say(
        exchange,
        well ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE,
        well ? yes : no);
  }

  private static void say(HttpExchange exchange, int status, String line) throws IOException {
    send(exchange, status, TEXT, (line + "\n").getBytes(UTF_8));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    boolean withBody = !exchange.getRequestMethod().equals("HEAD");
    exchange.getResponseHeaders().set("Content-Type", type);
    exchange.sendResponseHeaders(status, withBody ? body.length : -1);
    if (withBody) {
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
