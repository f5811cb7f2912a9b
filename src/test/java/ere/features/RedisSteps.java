package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.RedisServer;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Redis that crashes, forgets, or refuses. */
public final class RedisSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;

  private Instant stampedAhead;

  public RedisSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("a Redis of its own, started with {string}")
  public void own(String options) throws IOException {
    deployment.useOwnRedis(options.split(" "));
  }

  @Given("a Redis of its own, as a cluster of one node")
  public void cluster() throws IOException {
    deployment.useOwnRedis("--cluster-enabled", "yes");
    deployment.redis.clusterAddSlots(IntStream.range(0, 16_384).toArray());
    Await.until("the cluster", () -> deployment.redis.clusterInfo().contains("cluster_state:ok"));
  }

  @Given("Redis is told {string}")
  public void tell(String command) {
    String[] words = command.replace("FREE_PORT", "" + RedisServer.freePort()).split(" ", -1);
    deployment.redis.sendCommand(
        () -> words[0].getBytes(UTF_8), Arrays.copyOfRange(words, 1, words.length));
  }

  @Given("Redis takes a snapshot")
  public void snapshot() {
    deployment.redis.save();
  }

  @Given("Redis is killed")
  public void kill() {
    deployment.server.close();
  }

  @When("Redis crashes, and comes back with its snapshot")
  public void crash() {
    kill();
    deployment.server.start();
    deployment.redis.close();
    deployment.redis = deployment.server.connect();
  }

  /** The requests themselves are there, which shows that the search can find something. */
  @Given("Redis's files hold {string} until they are renewed")
  public void renew(String word) throws IOException {
    assertThat(files()).contains(word);
    deployment.redis.bgrewriteaof();
    Await.until(
        "a new file",
        () ->
            deployment
                    .redis
                    .info("persistence")
                    .lines()
                    .filter(
                        Set.of("aof_rewrite_in_progress:0", "aof_rewrite_scheduled:0")::contains)
                    .count()
                == 2);
  }

  @Then("Redis's files hold none of {string}")
  public void lack(String words) throws IOException {
    deployment.redis.save();
    assertThat(QueueSteps.names(words)).noneMatch(files()::contains);
  }

  private String files() throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(deployment.folder.resolve("redis"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return all.toString();
  }

  @Then("the service has logged {string}")
  public void logged(String text) {
    operator.service.awaitOutput(text);
  }

  @Given(
      "^a request for (a new mention )?\"(.*)\" (stamped now|without a timestamp|stamped in ten years|stamped by a clock that is ahead) is waiting$")
  public void request(String isNew, String name, String stamp) throws IOException {
    if (isNew != null) {
      deployment.rows.put(name, Map.of("mention_id", name, "legal_name", "Latecomer"));
    }
    ObjectMapper json = new ObjectMapper();
    ObjectNode request =
        (ObjectNode) json.readTree(Client.request(deployment.rows.get(name), Hints.NONE));
    // The client makes a new id for each sending.
    request.put("ere_request_id", name + "/" + UUID.randomUUID());
    if (stamp.startsWith("without")) {
      request.remove("timestamp");
    } else if (stamp.endsWith("ahead")) {
      stampedAhead = Instant.now().plusSeconds(3);
      request.put("timestamp", stampedAhead.toString());
    } else if (stamp.endsWith("years")) {
      request.put("timestamp", Instant.now().plus(Duration.ofDays(3_650)).toString());
    }
    deployment.push(json.writeValueAsBytes(request));
  }

  @When("our clock has passed that timestamp")
  public void passed() {
    Await.until("the timestamp to pass", () -> Instant.now().isAfter(stampedAhead));
  }

  @Then("{string} is refused as erased")
  public void refused(String name) {
    assertThat(deployment.latest)
        .filteredOn(response -> response.requestId().startsWith(name))
        .singleElement()
        .satisfies(
            response ->
                assertThat(response.errorType() + ": " + response.errorDetail())
                    .startsWith(
                        "ConflictError: This mention was erased after the request was made."));
  }
}
