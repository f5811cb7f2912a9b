package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.rdf.Documents;
import ere.adapter.rdf.RealNotices;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.ClientMessages;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.testing.Client;
import ere.testing.Response;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Graph;

/** Mentions sent as documents. Turtle in a scenario gets the usual prefixes. */
public final class ContentSteps {
  private static final String ORGANISATION = "ORGANISATION";

  private final Deployment deployment;
  private final Map<Triad, Graph> realMentions = new LinkedHashMap<>();
  private List<List<Candidate>> realAnswers = List.of();

  public ContentSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @When("the organisation {string} is sent in Turtle:")
  public void turtle(String name, String turtle) {
    typed(name, ORGANISATION, turtle);
  }

  @When("{string} of type {string} is sent in Turtle:")
  public void typed(String name, String type, String turtle) {
    send(name, type, Documents.PREFIXES + turtle, TurtleWriter.CONTENT_TYPE);
  }

  @When("the organisation {string} is translated to {string} and sent as {string}:")
  public void translated(String name, String syntax, String declared, String turtle) {
    send(name, ORGANISATION, Documents.translate(turtle, syntax), declared);
  }

  @When("the organisation {string} is sent as {string}:")
  public void verbatim(String name, String contentType, String content) {
    send(name, ORGANISATION, content, contentType);
  }

  @When("the organisation {string} is sent with {int} levels of nesting")
  public void nested(String name, int levels) {
    turtle(name, ":o a org:Organization ; :p " + "(".repeat(levels) + ")".repeat(levels) + " .");
  }

  @When("the organisation {string} is sent with a name of {int} characters")
  public void longName(String name, int length) {
    turtle(name, ":o a org:Organization ; epo:hasLegalName '" + "x".repeat(length) + "' .");
  }

  @When("the organisation {string} is sent with {int} MB of other triples")
  public void padded(String name, int megabytes) {
    String triple = ":lot dct:description '" + "x".repeat(975) + "' .\n";
    turtle(
        name,
        ":o a org:Organization ; epo:hasLegalName 'Padded' .\n" + triple.repeat(1_000 * megabytes));
  }

  @Then("{string} gets a {word} that says {string}")
  public void refused(String name, String errorType, String detail) {
    assertThat(deployment.latest).hasSize(1);
    Response response = deployment.latest.get(0);
    assertThat(response.requestId()).isEqualTo(name);
    assertThat(response.errorType()).isEqualTo(errorType);
    assertThat(response.errorDetail()).contains(detail);
  }

  @Then("the error does not say {string}")
  public void doesNotQuote(String text) {
    assertThat(deployment.latest.get(0).errorDetail()).doesNotContain(text);
  }

  @Given("every organisation and procedure of the real notices is resolved from Turtle")
  public void realNotices() throws IOException {
    for (String type : List.of(ORGANISATION, "PROCEDURE")) {
      RealNotices.cutOut(type)
          .forEach((iri, mention) -> realMentions.put(Client.triad(iri, type), mention));
    }
    realAnswers = resolveRealMentions(TurtleWriter.CONTENT_TYPE);
  }

  @Then("each gets the same answer again as {string}")
  public void sameAnswers(String contentType) {
    assertThat(resolveRealMentions(contentType)).isEqualTo(realAnswers);
  }

  private List<List<Candidate>> resolveRealMentions(String contentType) {
    realMentions.forEach(
        (triad, mention) -> push(triad, Documents.write(mention, contentType), contentType));
    List<Response> responses = deployment.drain();
    assertThat(responses).isNotEmpty().hasSize(realMentions.size()).noneMatch(Response::isError);
    return responses.stream().map(Response::candidates).toList();
  }

  private void send(String name, String type, String content, String contentType) {
    deployment.rows.putIfAbsent(name, Map.of("mention_id", name, "entity_type", type));
    push(deployment.triad(name), content, contentType);
    deployment.drain();
  }

  private void push(Triad triad, String content, String contentType) {
    deployment.push(
        ClientMessages.request(triad.requestId(), triad, content, contentType, Hints.NONE, null));
  }
}
