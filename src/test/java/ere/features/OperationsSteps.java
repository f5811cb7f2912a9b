package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.app.operation.Status;
import ere.app.operation.Workspace;
import ere.cli.Main;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.runtime.Settings;
import ere.runtime.StoreAccess;
import ere.testing.Await;
import ere.testing.EreProcess;
import ere.testing.InventedOrganisations;
import ere.testing.RedisServer;
import ere.testing.Response;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.Jedis;

/** Review, backups and the HTTP endpoints. */
public final class OperationsSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;
  private final int httpPort = RedisServer.freePort();
  private Path copy;
  private EreProcess starving;

  public OperationsSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @When("another process holds a copy of the database, without serving it")
  public void heldCopy() {
    copy = deployment.folder.resolve("data/copy.duckdb");
    operator.run("ere backup " + copy);
  }

  @Then("a command on that copy gives up, naming it")
  public void givesUp() {
    deployment.environment.put("DUCKDB_PATH", copy.toString());
    Workspace held = Settings.of(deployment.environment).openWorkspace("other");
    try (held) {
      assertThatThrownBy(
              () ->
                  new StoreAccess(Settings.of(deployment.environment), Duration.ZERO)
                      .call(new Status()))
          .hasMessageContaining("Another process has " + copy);
    }
  }

  @Then("the review lists:")
  public void review(DataTable expected) throws IOException {
    operator.run("ere review --json");
    List<List<String>> cases = new ArrayList<>();
    for (String line : operator.seen.lines().toList()) {
      JsonNode found = new ObjectMapper().readTree(line);
      cases.add(
          Stream.of(
                  "/kind",
                  "/mention/request_id",
                  "/cluster/request_id",
                  "/other_cluster/request_id")
              .map(path -> found.at(path).textValue())
              .toList());
    }
    assertThat(cases).isEqualTo(expected.rows(1).asLists());
  }

  @When("the operator runs {string} while requests keep arriving")
  public void underLoad(String line) {
    Iterator<Map<String, String>> rows = InventedOrganisations.rows(1, 20_000).iterator();
    Runnable some =
        () -> {
          for (int i = 0; i < 5 && rows.hasNext(); i++) {
            deployment.push(rows.next(), Hints.NONE);
          }
        };
    some.run();
    Await.until("a first bite", () -> deployment.redis.llen("ere_responses") > 0);
    CompletableFuture<Void> running = CompletableFuture.runAsync(() -> operator.run(line));
    Await.until(
        "the command to end",
        () -> {
          some.run();
          return running.isDone();
        });
    deployment.push(Map.of("mention_id", "last", "legal_name", "Last"), Hints.NONE);
    operator.answerAndStop();
  }

  @Then("a worker on {string} refuses the queue as an older copy")
  public void refuses(String backup) {
    deployment.environment.put("DUCKDB_PATH", backup);
    operator.run("ere");
    operator.sees(1, "older copy");
  }

  @Then("told to take over, it gives every request the answer that it had before")
  public void goesOn() {
    List<List<Candidate>> before = deployment.latest.stream().map(Response::candidates).toList();
    deployment.environment.put("ERE_TAKE_OVER_QUEUE", "true");
    deployment.rows.keySet().forEach(operator::waitingAgain);
    operator.answerAndStop();
    assertThat(deployment.latest).extracting(Response::candidates).isEqualTo(before);
    assertThat(operator.service.out()).contains("guard=idempotent", "guard=new");
  }

  @Given("an HTTP port is set")
  public void httpPort() {
    deployment.environment.put("ERE_HTTP_PORT", "" + httpPort);
  }

  @Then("{string} answers {int}")
  public void answers(String path, int status) {
    Await.until(path + " to answer " + status, () -> get(path) == status);
  }

  @Then("the metrics come to have:")
  public void metrics(List<String> lines) {
    Await.until(
        "the metrics " + lines,
        () -> get("/metrics") == 200 && operator.seen.lines().toList().containsAll(lines));
  }

  private int get(String path) {
    try {
      HttpURLConnection http =
          (HttpURLConnection)
              URI.create("http://127.0.0.1:" + httpPort + path)
                  .toURL()
                  .openConnection(java.net.Proxy.NO_PROXY);
      try (InputStream body =
          http.getResponseCode() == 200 ? http.getInputStream() : http.getErrorStream()) {
        operator.seen = new String(body.readAllBytes(), UTF_8);
      }
      return http.getResponseCode();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @When("the service's log blocks")
  public void blockLog() {
    operator.service.blockOutput();
  }

  @When("the service's log flows again")
  public void unblockLog() {
    operator.service.unblockOutput();
  }

  /** The loop waits for one bite's lines only when the next bite has ended. */
  @When("two requests arrive, one after the other")
  public void twoBites() {
    for (String name : List.of("alder", "birch")) {
      Await.until("a bite", () -> deployment.isDrained() || get("/health/live") != 200);
      operator.waitingAgain(name);
    }
  }

  /** The worker, and a thread that asks for too much once the worker has answered a request. */
  public static final class Starving {
    private Starving() {}

    public static void main(String[] args) {
      // Two threads must not race to start SLF4J.
      LoggerFactory.getILoggerFactory();
      new Thread(
              () -> {
                try (Jedis redis =
                    new Jedis("127.0.0.1", Integer.parseInt(System.getenv("REDIS_PORT")))) {
                  Await.until("an answer", () -> redis.exists("ere_responses"));
                }
                System.out.println(Arrays.hashCode(new long[1 << 28]));
              })
          .start();
      Main.main(args);
    }
  }

  @When("a thread of a ready worker process runs out of memory")
  public void starve() {
    starving =
        new EreProcess(
            deployment.folder, deployment.environment, List.of(), Starving.class.getName());
  }

  @Then("that process ends with status {int}, and says {string}")
  public void ends(int status, String text) {
    try (EreProcess process = starving) {
      assertThat(process.awaitExit()).isEqualTo(status);
      assertThat(process.log()).contains(EreProcess.READY, text);
    }
  }
}
