package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.CommandRun;
import ere.testing.EreProcess;
import ere.testing.InventedOrganisations;
import ere.testing.ReconciliationClient;
import ere.testing.StalledConnections;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.After;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ere serve}, on a free port of loopback, and a client of it. */
public final class ServeSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;
  private final StalledConnections stalled = new StalledConnections();
  private CommandRun server;
  private EreProcess process;
  private URI address;
  private ReconciliationClient.Reply reply;

  public ServeSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("{string} is serving")
  public void serving(String line) {
    deployment.stop();
    server = operator.start(arguments(line));
    address = ReconciliationClient.address(server.awaitOutput(ReconciliationClient.READY).out());
  }

  @Given("{string} is serving in a heap of 256 MB")
  public void servingApart(String line) {
    List<String> options = List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");
    process = new EreProcess(deployment.folder, Map.of(), options, "ere.cli.Main", arguments(line));
    address = ReconciliationClient.address(process.awaitLog(ReconciliationClient.READY).log());
  }

  /** Skips the scenario where the temporary folder is itself private, as on macOS. */
  @Given("every user may enter the scenario's folder")
  public void openFolder() throws IOException {
    Files.setPosixFilePermissions(deployment.folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    for (Path above = deployment.folder.toRealPath(); above != null; above = above.getParent()) {
      assumeTrue(
          Files.getPosixFilePermissions(above).contains(PosixFilePermission.OTHERS_EXECUTE),
          "needs a temporary folder that all may enter");
    }
  }

  private String[] arguments(String line) {
    return Stream.of((line + " --port 0").split(" +"))
        .skip(1)
        .map(operator::expand)
        .toArray(String[]::new);
  }

  private void send(String method, String target, Map<String, String> headers, String body)
      throws IOException {
    try (ReconciliationClient client = new ReconciliationClient(address)) {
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

  @When("{string} is fetched with no token")
  public void fetchAsStranger(String target) throws IOException {
    try (ReconciliationClient client = new ReconciliationClient(address.resolve("/"))) {
      reply = client.send("GET", target, Map.of(), "");
    }
  }

  @When("a browser opens {string}")
  public void browse(String target) throws IOException {
    fetchWith(target, "Accept: text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8");
  }

  @When("these columns are asked for:")
  public void extend(String query) throws IOException {
    send("POST", "/", Map.of(), "extend=" + URLEncoder.encode(operator.expand(query), UTF_8));
  }

  @When("{int} uploads stop after {int} bytes")
  public void halfSent(int count, int bytes) throws IOException {
    stalled.open(
        address.getPort(),
        count,
        StalledConnections.post(address.getPath(), bytes + 1) + "a".repeat(bytes));
  }

  @Given("a table {string} of {int} rows whose notes have {int} characters")
  public void wordy(String name, int rows, int characters) throws IOException {
    Files.writeString(
        deployment.folder.resolve(name),
        IntStream.range(0, rows)
            .mapToObj(row -> "%d,Heron Optics,%s\n".formatted(row, "a".repeat(characters)))
            .collect(Collectors.joining("", "id,name,notes\n", "")));
  }

  @When("{int} callers ask for the notes of {int} rows, and never read")
  public void unread(int callers, int rows) throws IOException {
    String form =
        IntStream.range(0, rows)
            .mapToObj("\"%d\""::formatted)
            .collect(
                Collectors.joining(
                    ",", "extend={\"properties\":[{\"id\":\"notes\"}],\"ids\":[", "]}"));
    stalled.open(
        address.getPort(),
        callers,
        StalledConnections.post(address.getPath(), form.length()) + form);
    stalled.awaitReplies();
  }

  /** Each is just under the limit, and of the JSON that takes most room once it is parsed. */
  @Then("{int} malformed batches at once are each refused")
  public void malformed(int count) {
    String batch = "{\"q\": [" + "{},".repeat(349_000);
    Supplier<Integer> post =
        () -> {
          try (ReconciliationClient client = new ReconciliationClient(address)) {
            return client.send("POST", "/", Map.of(), batch).status();
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    List<CompletableFuture<Integer>> statuses =
        Stream.generate(() -> CompletableFuture.supplyAsync(post, task -> new Thread(task).start()))
            .limit(count)
            .toList();
    assertThat(statuses).extracting(CompletableFuture::join).contains(413).isSubsetOf(413, 503);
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
          try (ReconciliationClient client = new ReconciliationClient(address)) {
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

  @Then("the reply does not hold {string}")
  public void lacks(String text) {
    assertThat(reply.body()).doesNotContain(text);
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
  public void stop() throws IOException {
    stalled.close();
    if (process != null) {
      process.close();
    }
    if (server != null) {
      assertThat(server.stop()).as(server.err()).isZero();
    }
  }
}
