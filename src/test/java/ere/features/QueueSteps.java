package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ConfigFile;
import ere.adapter.duckdb.Databases;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.testing.Client;
import ere.testing.InventedOrganisations;
import ere.testing.Response;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;

/** Sending mentions and reading answers, for every feature. Lists of names are comma-separated. */
public final class QueueSteps {
  private final Deployment deployment;

  public QueueSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  static List<String> names(String list) {
    return list.isBlank() ? List.of() : List.of(list.split(", *", -1));
  }

  @Given("the resolver configuration:")
  public void configuration(String yaml) {
    deployment.configure(yaml);
  }

  @Given("the shipped configuration {string}")
  public void shippedConfiguration(String file) {
    deployment.configure(ConfigFile.bundled(file).text());
  }

  @Given("the setting {word} is {string}")
  public void setting(String name, String value) {
    deployment.environment.put(name, value);
  }

  @Given("a worker process is running")
  public void workerProcess() {
    deployment.startProcess().awaitReady();
  }

  @When("the worker restarts")
  public void restart() {
    deployment.stop();
  }

  /** Columns: {@code mention_id}, perhaps {@code entity_type}, and fields. */
  @Given("these mentions are waiting:")
  public void waiting(DataTable table) {
    table.asMaps().forEach(row -> deployment.push(row, Hints.NONE));
  }

  @When("these mentions are resolved:")
  public void resolved(DataTable table) {
    waiting(table);
    deployment.drain();
  }

  @Given("{int} invented mentions are waiting")
  public void inventedWaiting(int count) {
    int sent = deployment.rows.size();
    deployment.pushAll(InventedOrganisations.rows(1, sent + count).subList(sent, sent + count));
  }

  @When("{int} invented mentions are resolved")
  public void inventedResolved(int count) {
    inventedWaiting(count);
    deployment.drain();
  }

  @Given("this message is waiting:")
  public void messageWaiting(String message) {
    deployment.push(message.getBytes(UTF_8));
  }

  @When("the queue is drained")
  public void drain() {
    deployment.drain();
  }

  @When("{string} is sent again")
  public void again(String name) {
    deployment.push(deployment.rows.get(name), Hints.NONE);
    deployment.drain();
  }

  @Then("{string} is in the cluster of {string}")
  public void placedWith(String members, String founder) {
    for (String name : names(members)) {
      assertThat(deployment.name(deployment.candidates(name).get(0).cluster()))
          .as("the cluster of " + name)
          .isEqualTo(founder);
    }
  }

  @Then("{string} has/have a cluster of its/their own")
  public void alone(String mentions) {
    names(mentions).forEach(name -> placedWith(name, name));
  }

  @Then("the candidates of {string} are {string}")
  public void candidates(String name, String founders) {
    assertThat(deployment.candidates(name))
        .extracting(candidate -> deployment.name(candidate.cluster()))
        .containsExactlyElementsOf(names(founders));
  }

  @Then("{string} has the confidence {double}")
  public void confidence(String name, double expected) {
    assertThat(deployment.candidates(name).get(0).confidence()).isEqualTo(expected);
  }

  /** Columns: {@code request} and {@code result}, a founder's name or an error type. */
  @Then("the responses are:")
  public void responses(DataTable expected) {
    assertThat(deployment.latest)
        .extracting(
            response ->
                List.of(
                    Client.isNotification(response)
                        ? "notification for " + response.triad().requestId()
                        : response.requestId(),
                    response.isError()
                        ? response.errorType()
                        : deployment.name(response.candidates().get(0).cluster())))
        .containsExactlyElementsOf(expected.rows(1).asLists());
  }

  @Then("the answer to {string} is the same as before")
  public void sameAnswer(String name) {
    List<List<Candidate>> answers =
        deployment.client.responses().stream()
            .filter(response -> deployment.triad(name).equals(response.triad()))
            .map(Response::candidates)
            .toList();
    assertThat(answers).hasSizeGreaterThan(1);
    assertThat(answers.get(answers.size() - 1)).isEqualTo(answers.get(answers.size() - 2));
  }

  @Then("the store holds {int} mention(s)")
  public void stored(int count) {
    assertThat(
            Databases.<Long>query(
                deployment.workspace(), sql -> sql.number("SELECT count(*) FROM mentions")))
        .isEqualTo(count);
  }
}
