package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import ere.testing.Response;
import ere.testing.StrictResponses;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/**
 * Decisions, notifications and updates. Only commands and the service are used, so these scenarios
 * can be run on another build.
 */
public final class StatementSteps {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Deployment deployment;
  private final OperatorSteps operator;

  public StatementSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("an equal {word} is a match, and nothing else is")
  public void matchOn(String field) {
    operator.stopService();
    deployment.configure(
        """
        entity_fields: [legal_name, country_code, post_name, thoroughfare]
        threshold: 0.7
        top_n: 10
        match_weight_threshold: -4
        auto_train_threshold: 0
        splink:
          probability_two_random_records_match: 0.01
          comparisons: [{type: exact_match, field: FIELD}, {type: exact_match, field: post_name}]
          blocking_rules: [[country_code, FIELD]]
          cold_start:
            comparisons:
              FIELD: {m_probabilities: [0.9, 0.1], u_probabilities: [0.0001, 0.9]}
              post_name: {m_probabilities: [0.5, 0.5], u_probabilities: [0.4, 0.6]}
        """
            .replace("FIELD", field));
  }

  /** They are numbered from 1, and a percent sign stands for the number. */
  @Given("{int} mentions {string} named {string} at {string} are waiting")
  public void numbered(int count, String id, String name, String address) {
    List<String> streetAndTown = QueueSteps.names(address);
    for (int i = 1; i <= count; i++) {
      String number = Integer.toString(i);
      deployment.push(
          Map.of(
              "mention_id",
              id.replace("%", number),
              "legal_name",
              name.replace("%", number),
              "country_code",
              "NLD",
              "thoroughfare",
              streetAndTown.get(0).replace("%", number),
              "post_name",
              streetAndTown.get(1).replace("%", number)),
          Hints.NONE);
    }
  }

  @Then("the export has the clusters {string}")
  public void clusters(String expected) throws IOException {
    operator.run("ere export --format jsonl");
    Map<String, List<String>> members = new LinkedHashMap<>();
    for (String line : operator.seen.lines().toList()) {
      JsonNode row = JSON.readTree(line);
      members
          .computeIfAbsent(row.get("cluster_id").asText(), any -> new ArrayList<>())
          .add(row.get("request_id").asText());
    }
    assertThat(members.values().stream().map(ids -> String.join(" ", new TreeSet<>(ids))))
        .containsExactlyInAnyOrder(expected.split(", ", -1));
  }

  /**
   * The worker lingers in its turn over one request, so the command cannot end before the signal.
   */
  @When("{string} is interrupted while it waits for a worker's turn")
  public void interrupt(String line) {
    deployment.environment.putAll(Map.of("ERE_BATCH_LINGER_MS", "4000", "ERE_LOG_LEVEL", "DEBUG"));
    EreProcess worker = deployment.startProcess().awaitReady();
    deployment.environment.remove("ERE_LOG_LEVEL");
    deployment.push(deployment.rows.values().iterator().next(), Hints.NONE);
    Await.until("the claim", () -> deployment.redis.llen("ere_requests") == 0);
    String[] arguments = line.substring("ere ".length()).split(" ", -1);
    operator.command = operator.start(arguments);
    worker.awaitLog("Running " + arguments[0]);
    operator.command.stop();
    operator.seen = operator.command.out() + operator.command.err();
    Await.until("the answer", deployment::isDrained);
  }

  @When("the service answers everything, and the client reads nothing")
  public void unread() {
    operator.startService();
    Await.until("the queue to drain", deployment::isDrained);
  }

  @When("the service stops")
  public void stop() {
    operator.stopService();
  }

  @Then("at most {int} responses wait, and the newest are for {string}")
  public void waiting(int most, String names) {
    List<byte[]> newestFirst = deployment.redis.lrange("ere_responses".getBytes(UTF_8), 0, -1);
    assertThat(newestFirst.size()).isLessThanOrEqualTo(most);
    List<String> expected = new ArrayList<>(QueueSteps.names(names));
    Collections.reverse(expected);
    assertThat(
            newestFirst.stream()
                .map(response -> StrictResponses.read(response).triad().requestId())
                .toList())
        .startsWith(expected.toArray(String[]::new));
  }

  @Then("the status comes to show {string}")
  public void status(String text) {
    Await.until(
        "a status with " + text,
        () -> {
          operator.run("ere status");
          return StringUtils.normalizeSpace(operator.seen).contains(text);
        });
  }

  /** Each is stamped as it is sent, and all but a short list's worth are sent only from now on. */
  @Then(
      "the client, once it reads, has {int} mentions in the cluster of {string}, after at most {int} notifications")
  public void catchesUp(int members, String founder, int notifications) {
    Instant began = Instant.now();
    long listed = deployment.redis.llen("ere_responses");
    int before = deployment.client.responses().size();
    MentionId cluster = deployment.triad(founder).id();
    Await.until(
        "the notifications",
        () -> {
          deployment.client.collect(deployment.redis);
          return deployment.client.outcomes().values().stream()
                  .filter(told -> told.candidates().get(0).cluster().equals(cluster))
                  .count()
              == members;
        });
    status("outbox 0");
    deployment.client.collect(deployment.redis);
    assertThat(deployment.client.responses().stream().skip(before + listed))
        .allMatch(told -> told.timestamp().isAfter(began));
    assertThat(deployment.client.responses().stream().filter(Client::isNotification).count())
        .isLessThanOrEqualTo(notifications);
  }

  @Given("a request from the source {string} with the id {string} and the name {string} is waiting")
  public void fromSource(String source, String id, String name) {
    byte[] content =
        Client.request(
            Map.of("mention_id", id, "legal_name", name, "country_code", "NLD"), Hints.NONE);
    deployment.push(
        new String(content, UTF_8).replace("\"check\"", '"' + source + '"').getBytes(UTF_8));
  }

  @Then("the last response is a {word} that says {string}")
  public void lastError(String type, String detail) {
    Response last = deployment.latest.get(deployment.latest.size() - 1);
    assertThat(last.errorType()).isEqualTo(type);
    assertThat(last.errorDetail()).contains(detail);
  }

  @Then("the files {string} and {string} are the same")
  public void sameFiles(String one, String other) {
    assertThat(deployment.folder.resolve(one))
        .isNotEmptyFile()
        .hasSameTextualContentAs(deployment.folder.resolve(other));
  }
}
