package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.domain.mention.Hints;
import ere.testing.InventedOrganisations;
import ere.testing.Response;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What the worker uses and leaves behind. */
public final class ResourceSteps {
  private final Deployment deployment;
  private List<Long> objectsBefore;

  private final List<List<String>> runs = new ArrayList<>();

  public ResourceSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @When("{int} more are resolved one at a time")
  public void oneAtATime(int count) {
    objectsBefore = objects();
    IntStream.range(0, count).forEach(i -> new QueueSteps(deployment).inventedResolved(1));
  }

  @Then("DuckDB has as many tables and Redis as many keys as before")
  public void sameObjects() {
    assertThat(objects()).isEqualTo(objectsBefore);
  }

  private List<Long> objects() {
    return List.of(
        query(
            "SELECT (SELECT count(*) FROM duckdb_tables()) + (SELECT count(*) FROM duckdb_views())"),
        deployment.redis.dbSize());
  }

  private long query(String sql) {
    return Databases.query(deployment.workspace(), connection -> connection.number(sql));
  }

  @Then("the database's folder holds only {string}")
  public void folderHolds(String names) {
    assertThat(deployment.database().getParent().toFile().list())
        .containsExactlyInAnyOrderElementsOf(QueueSteps.names(names));
  }

  @When("{int} mentions of one name at different addresses are resolved")
  public void oneName(int count) {
    resolveOneName(count, i -> Integer.toString(10_000 + 97 * i));
  }

  @When("{int} identical mentions are resolved")
  public void identical(int count) {
    resolveOneName(count, i -> "24103");
  }

  private void resolveOneName(int count, IntFunction<String> postCode) {
    for (int i = 0; i < count; i++) {
      deployment.push(
          Map.of(
              "mention_id",
              "m" + i,
              "legal_name",
              "Nordlicht Bau GmbH",
              "country_code",
              "DEU",
              "post_code",
              postCode.apply(i)),
          Hints.NONE);
    }
    deployment.drain();
  }

  @Then("no mention was scored against more than the shortlist's candidates and its twin")
  public void boundedByShortlist() {
    pairsAtMost(deployment.types.get(0).shortlist().candidates() + 1);
  }

  @Then("no mention was scored against more than {int} entry")
  public void pairsAtMost(int most) {
    assertThat(
            deployment.bites.stream()
                .flatMap(bite -> bite.jobs().stream())
                .mapToInt(job -> job.outcome().scoring().pairs())
                .max()
                .orElseThrow())
        .isBetween(1, most);
  }

  @Given("a worker process with a heap of {int} MB is idle")
  public void smallHeap(int megabytes) {
    // Unlike JAVA_TOOL_OPTIONS, this one overrides the command line.
    deployment.environment.put("_JAVA_OPTIONS", "-Xmx" + megabytes + "m");
    deployment.startProcess().awaitReady();
  }

  @When("a worker process with a heap of {int} MB resolves {int} mentions")
  public void largeCorpus(int megabytes, int count) {
    new QueueSteps(deployment).inventedWaiting(count);
    smallHeap(megabytes);
    deployment.drain();
  }

  @When("a worker process on {int} core(s) resolves {int} mentions into an empty store")
  public void onCores(int cores, int count) throws IOException {
    Deployment own = new Deployment();
    try {
      own.useOwnRedis();
      own.environment.put("_JAVA_OPTIONS", "-XX:ActiveProcessorCount=" + cores);
      own.pushAll(InventedOrganisations.rows(7, count));
      own.startProcess().awaitReady();
      runs.add(
          own.drain().stream()
              .map(response -> response.requestId() + response.candidates())
              .toList());
    } finally {
      own.tearDown();
    }
  }

  @Then("both gave the same {int} or more responses")
  public void sameResponses(int count) {
    assertThat(runs.get(0)).hasSizeGreaterThanOrEqualTo(count).isEqualTo(runs.get(1));
  }

  @When("a request {string} of {int} MB arrives, and then an ordinary one")
  public void oversized(String id, int megabytes) {
    deployment.push(
        ("{\"content\": \""
                + "x".repeat(megabytes << 20)
                + "\", \"ere_request_id\": \""
                + id
                + "\"}")
            .getBytes(UTF_8));
    new QueueSteps(deployment).inventedResolved(1);
  }

  @Then("DuckDB's memory limit is below {int} MB, and it has no index or constraint")
  public void memoryLimit(int megabytes) {
    assertThat(query("SELECT parse_formatted_bytes(current_setting('memory_limit'))"))
        .isLessThan(megabytes * 1_000_000L);
    assertThat(
            query(
                "SELECT (SELECT count(*) FROM duckdb_indexes()) + (SELECT count(*) FROM duckdb_constraints())"))
        .isZero();
  }

  @When("the worker process is killed")
  public void kill() {
    deployment.process().close();
  }

  @Then("the working directory holds only the database's folder and the log")
  public void workingDirectory() {
    // Run from a class path, the driver unpacks its library. The built program has it ready.
    assertThat(deployment.folder.toFile().list())
        .filteredOn(name -> !name.endsWith(".log") && !name.startsWith("libduckdb"))
        .containsExactly("data");
  }

  @Then("there is no database file")
  public void noFile() {
    assertThat(deployment.database()).doesNotExist();
  }

  @When("it is resolved, and again after a restart")
  public void twice() {
    byte[] request = deployment.redis.lindex("ere_requests".getBytes(UTF_8), 0);
    deployment.drain();
    deployment.stop();
    deployment.push(request);
    deployment.drain();
  }

  @Then("both answers are the same, and no error")
  public void sameTwice() {
    List<Response> responses = deployment.client.responses();
    assertThat(responses).hasSize(2).noneMatch(Response::isError);
    assertThat(responses.get(1).candidates()).isEqualTo(responses.get(0).candidates());
    assertThat(
            Databases.<List<String>>query(
                deployment.workspace(),
                sql -> sql.list("SELECT source_id FROM mentions", row -> row.getString(1))))
        .containsExactly(responses.get(0).triad().sourceId());
  }
}
