package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.testing.InventedOrganisations;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Labelled files, and what evaluate and explain print. */
public final class EvaluationSteps {
  private static final List<String> COLUMNS =
      List.of("entity_id", "legal_name", "country_code", "post_code", "post_name", "thoroughfare");

  private final Deployment deployment;
  private final OperatorSteps operator;

  public EvaluationSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("the labelled rows {string}:")
  public void rows(String name, String text) {
    deployment.write(name, text);
  }

  @Given("{int} invented labelled rows in {string}")
  public void invented(int count, String name) {
    Stream<String> lines =
        InventedOrganisations.labelled(1, count).stream()
            .map(
                row ->
                    COLUMNS.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .collect(Collectors.joining(",")));
    deployment.write(
        name, String.join(",", COLUMNS) + lines.collect(Collectors.joining("\n", "\n", "\n")));
  }

  /** However the columns are aligned. */
  @Then("the output has the lines:")
  public void lines(List<String> expected) {
    assertThat(operator.command.out().lines().map(line -> line.replaceAll(" +", " ")))
        .as(operator.seen)
        .containsAll(expected);
  }

  @Then("the file {string} has {string}")
  public void fileHas(String path, String text) {
    assertThat(Path.of(operator.expand(path))).content(UTF_8).contains(text);
  }

  @Then("the JSON explains a stored link of {int} bits")
  public void json(int bits) throws IOException {
    JsonNode explanation = new ObjectMapper().readTree(operator.command.out());
    double sum = explanation.get("prior_weight").asDouble();
    for (JsonNode comparison : explanation.get("comparisons")) {
      sum += comparison.get("weight").asDouble();
    }
    assertThat(explanation.get("as_decided").asBoolean()).isTrue();
    assertThat(explanation.get("weight").asDouble()).isEqualTo(sum).isCloseTo(bits, within(1e-9));
  }
}
