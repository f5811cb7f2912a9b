package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.testing.Resolvers;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A curator's actions, sent as ERS sends them. */
public final class CurationSteps {
  private final Deployment deployment;
  private double similarityBefore;

  public CurationSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @When("a curator proposes {string} for {string}")
  public void propose(String founders, String name) {
    decide(founders, "", name);
  }

  @When("a curator excludes {string} for {string}")
  public void exclude(String founders, String name) {
    decide("", founders, name);
  }

  @When("a curator proposes {string} and excludes {string} for {string}")
  public void decide(String proposed, String excluded, String name) {
    similarityBefore =
        deployment.candidates(name).stream()
            .filter(candidate -> deployment.name(candidate.cluster()).equals(proposed))
            .mapToDouble(Candidate::similarity)
            .findFirst()
            .orElse(-1);
    waiting(proposed, excluded, name);
    deployment.drain();
  }

  @Given("a proposal of {string} and an exclusion of {string} for {string} are waiting")
  public void waiting(String proposed, String excluded, String name) {
    deployment.push(deployment.rows.get(name), new Hints(ids(proposed), ids(excluded)));
  }

  @When("a first request {string} like {string} proposes {string} and excludes {string}")
  public void firstRequest(String name, String like, String proposed, String excluded) {
    Map<String, String> row = new HashMap<>(deployment.rows.get(like));
    row.put("mention_id", name);
    deployment.push(row, new Hints(ids(proposed), ids(excluded)));
    deployment.drain();
  }

  @Then("{string} keeps the similarity that was offered")
  public void keepsSimilarity(String name) {
    assertThat(deployment.candidates(name).get(0).similarity())
        .isEqualTo(similarityBefore)
        .isStrictlyBetween(0.0, 1.0);
  }

  @Then("{string} has a confidence short of 1")
  public void uncurated(String name) {
    assertThat(deployment.candidates(name).get(0).confidence()).isStrictlyBetween(0.7, 1.0);
  }

  @Then("the store records {int} decision(s)")
  public void decisions(int count) {
    assertThat(Resolvers.of(deployment.workspace()).decisionCount()).isEqualTo(count);
  }

  @Then("the store's views agree with the client")
  public void viewsAgree() {
    List<String> held =
        deployment.client.outcomes().values().stream()
            .map(outcome -> outcome.triad().id() + " " + outcome.candidates().get(0).cluster())
            .toList();
    assertThat(
            Databases.<List<String>>query(
                deployment.workspace(),
                sql ->
                    sql.list(
                        "SELECT mention_id || ' ' || cluster_id FROM mentions",
                        row -> row.getString(1))))
        .containsExactlyInAnyOrderElementsOf(held);
  }

  /** A name that starts with a question mark is sent as it is, and so is no id at all. */
  private List<String> ids(String founders) {
    return QueueSteps.names(founders).stream()
        .map(name -> name.startsWith("?") ? name : deployment.triad(name).id().toString())
        .toList();
  }
}
