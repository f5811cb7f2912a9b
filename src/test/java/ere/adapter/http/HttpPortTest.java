package ere.adapter.http;

import static org.assertj.core.api.Assertions.assertThat;

import ere.app.queue.Health;
import ere.testing.ReconciliationClient;
import ere.testing.StalledConnections;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The worker's port, among callers that never finish. */
class HttpPortTest {
  private static final String SCRAPE = "GET /metrics HTTP/1.1\r\nHost: localhost\r\n";

  @Test
  void idleAndSlowConnectionsGiveWayToAHealthCheck() throws IOException {
    Health health = new Health(System::nanoTime, Duration.ofMinutes(1));
    InetSocketAddress any = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    try (HttpPort port = Endpoints.serve(any, health, new Metrics(health, Map::of));
        StalledConnections stalled = new StalledConnections()) {
      stalled.open(port.number(), 1, "");
      requireAnswers(port);
      stalled.open(port.number(), HttpPort.MAX_CONNECTIONS, "");
      for (String sent :
          List.of(SCRAPE, SCRAPE + "Content-Length: 9\r\n\r\n1", (SCRAPE + "\r\n").repeat(10))) {
        stalled.open(port.number(), 64, sent);
      }

      requireAnswers(port);
      // Well before it would have been closed for being idle.
      stalled.first().setSoTimeout(10_000);
      assertThat(stalled.first().getInputStream().read()).isEqualTo(-1);
    }
  }

  private static void requireAnswers(HttpPort port) throws IOException {
    try (ReconciliationClient client =
        new ReconciliationClient(URI.create("http://127.0.0.1:" + port.number() + "/"))) {
      assertThat(client.send("GET", "/health/live", Map.of(), "").body()).isEqualTo("alive\n");
      assertThat(client.send("GET", "/metrics", Map.of(), "").body()).contains("ere_ready");
    }
  }
}
