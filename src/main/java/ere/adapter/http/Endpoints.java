package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.queue.Health;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Serves {@code /health/live}, {@code /health/ready} and {@code /metrics}. Nothing here changes
 * state.
 */
public final class Endpoints extends Handler.Abstract {
  private final Health health;
  private final Metrics metrics;

  private Endpoints(Health health, Metrics metrics) {
    this.health = health;
    this.metrics = metrics;
  }

  /**
   * @throws IOException if the port cannot be had
   */
  public static HttpPort serve(InetSocketAddress address, Health health, Metrics metrics)
      throws IOException {
    HttpPort port = new HttpPort(address);
    port.serve(new Endpoints(health, metrics));
    return port;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) throws IOException {
    response.write(true, ByteBuffer.wrap(body(request, response)), callback);
    return true;
  }

  private byte[] body(Request request, Response response) throws IOException {
    if (!List.of("GET", "HEAD").contains(request.getMethod())) {
      response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
      return line(response, HttpStatus.METHOD_NOT_ALLOWED_405, "only GET and HEAD");
    }
    return switch (Request.getPathInContext(request)) {
      case "/health/live" -> verdict(response, health.isAlive(), "alive", "stuck");
      case "/health/ready" -> verdict(response, health.isReady(), "ready", "not ready");
      case "/metrics" -> {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Metrics.CONTENT_TYPE);
        yield metrics.scrape();
      }
      default ->
          line(response, HttpStatus.NOT_FOUND_404, "try /health/live, /health/ready or /metrics");
    };
  }

  private static byte[] verdict(Response response, boolean well, String yes, String no) {
    return line(
        response, well ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503, well ? yes : no);
  }

  private static byte[] line(Response response, int status, String text) {
    response.setStatus(status);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
    return (text + "\n").getBytes(UTF_8);
  }
}
