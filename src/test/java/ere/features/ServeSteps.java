package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.CommandRun;
import ere.testing.InventedOrganisations;
import ere.testing.ReconciliationClient;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.After;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ere serve}, on a free port of loopback, and a client of it. */
public final class ServeSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;
  private CommandRun server;
  private ReconciliationClient.Reply reply;

  public ServeSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("{string} is serving")
  public void serving(String line) {
    deployment.stop();
    server =
        operator.start(
            Stream.of((line + " --port 0").split(" +"))
                .skip(1)
                .map(operator::expand)
                .toArray(String[]::new));
    server.awaitOutput(ReconciliationClient.READY);
  }

  private void send(String method, String target, Map<String, String> headers, String body)
      throws IOException {
    try (ReconciliationClient client =
        new ReconciliationClient(ReconciliationClient.port(server.out()))) {
      reply = client.send(method, operator.expand(target), headers, body);
    }
  }

  @When("{string} is fetched")
  public void fetch(String target) throws IOException {
    send("GET", target, Map.of(), "");
  }

  @When("{string} is fetched with the header {string}")
  public void fetchWith(String target, String header) throws IOException {
    String[] parts = header.split(": ", 2);
    send("GET", target, Map.of(parts[0], parts[1]), "");
  }

  @When("these queries are posted:")
  public void post(String queries) throws IOException {
    send("POST", "/", Map.of(), ReconciliationClient.form(queries));
  }

  @When("{int} queries are posted")
  public void postMany(int count) throws IOException {
    send(
        "POST",
        "/",
        Map.of("Content-Type", "application/json"),
        IntStream.range(0, count)
            .mapToObj("\"q%d\": {\"query\": \"Heron\"}"::formatted)
            .collect(Collectors.joining(",", "{", "}")));
  }

  @When("a body of {int} bytes is announced")
  public void announce(int bytes) throws IOException {
    send("POST", "/", Map.of("Content-Length", "" + bytes), "");
  }

  @When("a body of {int} bytes is sent in chunks")
  public void chunks(int bytes) throws IOException {
    send(
        "POST",
        "/",
        Map.of("Transfer-Encoding", "chunked"),
        "%x\r\n%s\r\n0\r\n\r\n".formatted(bytes, "a".repeat(bytes)));
  }

  @Then("{int} requests are answered while {int} clients ask without a pause")
  public void flood(int requests, int clients) throws IOException {
    String form = ReconciliationClient.form(Map.of("q", Map.of("query", "Orion Medien")));
    AtomicBoolean over = new AtomicBoolean();
    AtomicInteger answered = new AtomicInteger();
    Runnable ask =
        () -> {
          try (ReconciliationClient client =
              new ReconciliationClient(ReconciliationClient.port(server.out()))) {
            for (; !over.get(); answered.incrementAndGet()) {
              assertThat(client.post(form).status()).isEqualTo(200);
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    List<CompletableFuture<Void>> floods =
        Stream.generate(() -> CompletableFuture.runAsync(ask, task -> new Thread(task).start()))
            .limit(clients)
            .toList();
    try {
      Await.until("the flood to begin", () -> answered.get() > 10 * clients);
      InventedOrganisations.rows(3, requests).forEach(row -> deployment.push(row, Hints.NONE));
      deployment.drain();
    } finally {
      over.set(true);
      floods.forEach(CompletableFuture::join);
    }
    assertThat(deployment.client.answers()).hasSize(requests);
  }

  @When("the worker process is gone")
  public void workerGone() {
    deployment.process().close();
  }

  @Then("the reply has the status {int}, and holds {string}")
  public void holds(int status, String text) {
    assertThat(reply.status()).as(reply.body()).isEqualTo(status);
    assertThat(reply.body()).contains(text);
  }

  /** An empty cell stands for nothing at that JSON pointer. */
  @Then("the reply has the status {int}, and:")
  public void has(int status, DataTable expected) {
    assertThat(reply.status()).as(reply.body()).isEqualTo(status);
    for (List<String> row : expected.cells()) {
      JsonNode found = reply.json().at(row.get(0));
      assertThat(found.isMissingNode() ? null : found.asText())
          .as("%s in %s", row.get(0), reply.body())
          .isEqualTo(row.get(1) == null ? null : operator.expand(row.get(1)));
    }
  }

  @Then("the page that may read it is {string}")
  public void reader(String origin) {
    assertThat(Objects.toString(reply.headers().get("Access-Control-Allow-Origin"), ""))
        .isEqualTo(origin);
    assertThat(reply.headers()).containsEntry("X-Content-Type-Options", "nosniff");
    assertThat(reply.body()).startsWith("{");
  }

  @Then("the service has not printed {string}")
  public void notPrinted(String text) {
    assertThat(server.out() + server.err()).doesNotContain(text);
  }

  /** Before the folder goes. */
  @After(order = 20_000)
  public void stop() {
    if (server != null) {
      assertThat(server.stop()).as(server.err()).isZero();
    }
  }
}
