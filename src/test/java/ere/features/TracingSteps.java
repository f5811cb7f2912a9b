package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.redis.ClientMessages;
import ere.app.queue.Message;
import ere.app.queue.RequestLog;
import ere.app.queue.Wire;
import ere.domain.mention.Hints;
import ere.runtime.Logs;
import ere.testing.Client;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reading the worker's log. */
public final class TracingSteps {
  private static final Pattern EVENT =
      Pattern.compile("(?m) ere\\.entrypoints\\.queue_worker ere\\.(\\w+) (.*)$");

  private final Deployment deployment;
  private final OperatorSteps operator;
  private String captured;

  private record Event(String name, Map<String, String> fields) {}

  public TracingSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  private String log() {
    return captured == null ? operator.service.out() + operator.service.err() : captured;
  }

  private List<Event> events() {
    return EVENT
        .matcher(log())
        .results()
        .map(
            line -> {
              Map<String, String> fields = new LinkedHashMap<>();
              Arrays.stream(line.group(2).split(" "))
                  .map(field -> field.split("=", 2))
                  .forEach(field -> fields.put(field[0], field[1]));
              return new Event(line.group(1), fields);
            })
        .toList();
  }

  private List<Event> eventsOf(String request) {
    return events().stream()
        .filter(event -> request.equals(event.fields().get("ere_request_id")))
        .toList();
  }

  @Given("broken and conflicting requests in every syntax are waiting, each with {string} in it")
  public void brokenRequests(String word) {
    Map.of(
            "text/turtle",
            List.of(
                "<a> <b> \"%s",
                "%s:a a <b> .", "<%s x> <b> \"1\"^^<%%zz> .", "<http://[%s> a <b> ."),
            "application/rdf+xml",
            List.of("<%s><a></b>", "<a>&%s;</a>"),
            "application/ld+json",
            List.of("{\"@context\": \"%s\"}", "{\"@id\": \"%s x\", \"@type\": \"a b\"}", "{%s"),
            "application/json",
            List.of("{\"%s\": 1}", "%s"),
            word,
            List.of("%s"))
        .forEach(
            (syntax, documents) ->
                documents.forEach(
                    document ->
                        deployment.push(
                            ClientMessages.request(
                                "broken",
                                Client.triad("broken", "ORGANISATION"),
                                document.formatted(word),
                                syntax,
                                Hints.NONE,
                                null))));
    deployment.push(("{\"" + word + "\": " + word).getBytes(UTF_8));
    deployment.push(Map.of("mention_id", "first", "legal_name", word), Hints.NONE);
  }

  @Given("reading a third request fails on a bug whose message quotes its content")
  public void bug() {
    deployment.push(Map.of("mention_id", "third", "legal_name", "Quillfeather"), Hints.NONE);
    deployment.aroundWire =
        wire ->
            (Wire)
                java.lang.reflect.Proxy.newProxyInstance(
                    Wire.class.getClassLoader(),
                    new Class<?>[] {Wire.class},
                    (proxy, method, arguments) -> {
                      if (method.getName().equals("decode")
                          && wire.requestId((Message) arguments[0]).equals("third")) {
                        throw new IllegalStateException(
                            new String(((Message) arguments[0]).bytes(), UTF_8));
                      }
                      return method.invoke(wire, arguments);
                    });
  }

  @When("the bite is served at DEBUG")
  public void serveAtDebug() {
    deployment.observers.add(new RequestLog());
    captured = Logs.logged("DEBUG", deployment::drain);
  }

  @Then("the log's events are {string}")
  public void eventsAre(String names) {
    assertThat(events()).extracting(Event::name).isEqualTo(QueueSteps.names(names));
  }

  @Then("the events of {string} are {string}")
  public void eventsOfAre(String request, String names) {
    assertThat(eventsOf(request)).extracting(Event::name).isEqualTo(QueueSteps.names(names));
  }

  @Then("they share one batch_id and a batch_size of {word}")
  public void shareBatch(String size) {
    String id = events().get(0).fields().get("batch_id");
    assertThat(id).matches("[0-9a-f]{32}");
    assertThat(events())
        .allSatisfy(
            event ->
                assertThat(event.fields())
                    .containsEntry("batch_id", id)
                    .containsEntry("batch_size", size));
  }

  @Then("every line has the Python engine's layout")
  public void layout() {
    assertThat(log().lines())
        .isNotEmpty()
        .allMatch(
            line ->
                line.matches(
                    "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d (INFO {5}|WARNING  )ere\\.\\S+ \\S.*"));
    assertThat(operator.service.err()).isEmpty();
  }

  @Then("the summary of {string} has the fields:")
  public void summaryFields(String request, List<String> lines) {
    List<Event> events = eventsOf(request);
    assertThat(events.get(events.size() - 1).fields().keySet())
        .containsExactly(String.join(" ", lines).split(" "));
  }

  @Then("only {string} are logged with a queue wait")
  public void queueWaits(String names) {
    assertThat(eventsOf("undated")).hasSize(1);
    assertThat(events())
        .filteredOn(event -> event.fields().containsKey("queue_wait_ms"))
        .extracting(event -> event.fields().get("ere_request_id"))
        .isEqualTo(QueueSteps.names(names));
  }

  @Then("the log says {string}")
  public void says(String text) {
    assertThat(log()).contains(text);
  }

  @Then("the log comes to say {string}")
  public void comesToSay(String text) {
    operator.service.awaitOutput(text);
  }

  @Then("the log holds none of {string}")
  public void holdsNone(String words) {
    assertThat(log()).doesNotContainIgnoringCase(QueueSteps.names(words).toArray(String[]::new));
  }

  @Then("the log has {int} lines, whatever counts as a line break")
  public void lines(int count) {
    assertThat(log().split("\\R|\\e"))
        .hasSize(count)
        .filteredOn(line -> line.contains("forged"))
        .singleElement()
        .asString()
        .contains("ere.summary");
  }

  @Then(
      "the JSON summary of {string} has the decision {string}, and numbers for its size, score and times")
  public void jsonSummary(String request, String decision) throws IOException {
    List<JsonNode> lines = new ArrayList<>();
    for (String line : log().lines().toList()) {
      lines.add(new ObjectMapper().readTree(line));
    }
    assertThat(lines)
        .filteredOn(line -> line.path("ere_request_id").asText().equals(request))
        .singleElement()
        .satisfies(
            summary -> {
              assertThat(
                      Stream.of("level", "event", "decision")
                          .map(key -> summary.get(key).textValue()))
                  .containsExactly("INFO", "ere.summary", decision);
              assertThat(List.of("batch_size", "best_score", "total_ms", "queue_wait_ms"))
                  .allMatch(key -> summary.get(key).isNumber());
            });
  }

  @Then("nothing went to standard error")
  public void quiet() {
    assertThat(operator.command.out()).isNotEmpty();
    assertThat(operator.command.err()).isEmpty();
  }

  @Then("only standard error says {string}")
  public void onlyOnStandardError(String text) {
    assertThat(operator.command.err()).contains(text);
    assertThat(operator.command.out()).isNotEmpty().doesNotContain(text);
  }
}
