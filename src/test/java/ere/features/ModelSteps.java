package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.JsonModelFile;
import ere.adapter.config.ModelJson;
import ere.adapter.duckdb.Databases;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.ModelVersion;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.runtime.Settings;
import ere.testing.EreProcess;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.Trials;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Training, the model file and the models in the store. */
public final class ModelSteps {
  private static final String LINKS =
      "SELECT concat_ws(' ', mention, other, weight, hex(levels)) FROM link_log";
  private static final String SPLINK_EXACT =
      """
      {"output_column_name": "FIELD", "comparison_levels": [
        {"sql_condition": "\\"FIELD_l\\" IS NULL OR \\"FIELD_r\\" IS NULL", "is_null_level": true},
        {"sql_condition": "\\"FIELD_l\\" = \\"FIELD_r\\"", "m_probability": 0.9, "u_probability": 0.001}, MORE
        {"sql_condition": "ELSE", "m_probability": 0.1, "u_probability": 0.99}]}""";

  private final Deployment deployment;
  private final OperatorSteps operator;
  private String fileBefore = "";
  private List<String> linksBefore = List.of();

  public ModelSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("the timid configuration")
  public void timid() {
    deployment.configure(Trials.TIMID.text());
  }

  @Given("the timid configuration with {string} changed to {string}")
  public void timidChanged(String from, String to) {
    assertThat(Trials.TIMID.text()).contains(from);
    deployment.configure(Trials.TIMID.text().replace(from, to));
  }

  @Given("a model file that is {word}")
  public void modelFile(String kind) throws IOException {
    Model start = deployment.types.get(0).startingModel();
    String sound = json(new Model(0.01, start.factors()));
    fileBefore =
        switch (kind) {
          case "sound" -> sound;
          case "Splink's" -> splinkModel();
          case "truncated" -> sound.substring(0, sound.length() / 2);
          case "newer" -> sound.replace("\"ere_model_format\" : 1", "\"ere_model_format\" : 2");
          case "unfit" -> sound.replace("post_name", "town");
          case "insane" ->
              json(
                  start.withLevels(
                      (factor, at, level) -> new Level(level.label(), level.u(), level.m())));
          default -> throw new IllegalArgumentException(kind);
        };
    Files.createDirectories(path().getParent());
    Files.writeString(path(), fileBefore);
  }

  private static String splinkModel() {
    String similar =
        "{\"sql_condition\": \"jaro_winkler_similarity(\\\"FIELD_l\\\", \\\"FIELD_r\\\") >= 0.95\"},";
    return Stream.of("legal_name", "post_code", "post_name", "thoroughfare")
        .map(
            field ->
                SPLINK_EXACT
                    .replace("MORE", field.equals("legal_name") ? similar : "")
                    .replace("FIELD", field))
        .collect(
            Collectors.joining(
                ",", "{\"probability_two_random_records_match\": 0.003, \"comparisons\": [", "]}"));
  }

  @Given("{string} is the configured model with a prior of {double}")
  public void withPrior(String name, double prior) {
    deployment.write(
        name, json(new Model(prior, deployment.types.get(0).startingModel().factors())));
  }

  private static String json(Model model) {
    return ModelJson.write(Map.of("ORGANISATION", model));
  }

  @Given("the same mentions are waiting again")
  public void again() {
    deployment.rows.values().forEach(row -> deployment.push(row, Hints.NONE));
  }

  @When("a transaction that trains is rolled back")
  public void rolledBack() {
    EntityType type = deployment.types.get(0);
    try (Workspace workspace = Settings.of(deployment.environment).openWorkspace("worker")) {
      Resolver resolver = Resolvers.of(workspace);
      try (Transaction abandoned = resolver.begin(List.of())) {
        InventedOrganisations.rows(1, 200)
            .forEach(
                row ->
                    abandoned.resolve(resolver.prepare(Resolvers.mention(type, row), Hints.NONE)));
        assertThat(resolver.model(type.name()).origin()).isEqualTo(ModelVersion.Origin.TRAINED);
      }
      assertThat(resolver.model(type.name()).origin()).isEqualTo(ModelVersion.Origin.CONFIGURED);
    }
  }

  @Given("the stored links are noted")
  public void noteLinks() {
    linksBefore = texts(LINKS);
  }

  @Then("the noted links are unchanged")
  public void linksUnchanged() {
    assertThat(linksBefore).isNotEmpty().isSubsetOf(Set.copyOf(texts(LINKS)));
  }

  @Then("the models are {string}")
  public void models(String expected) {
    assertThat(
            texts(
                "SELECT origin || ' at ' || first_mention FROM models WHERE entity_type = 'ORGANISATION' ORDER BY model"))
        .isEqualTo(QueueSteps.names(expected));
  }

  @Then("each mention was scored by the model of its time")
  public void scoredInTime() {
    assertThat(
            texts(
                """
                SELECT DISTINCT m.model = (
                  SELECT max(model) FROM models WHERE entity_type = 'ORGANISATION' AND first_mention <= m.mention)
                FROM mention_log m"""))
        .containsExactly("true");
  }

  @Then("the model file holds the model in force")
  public void copied() {
    assertThat(new JsonModelFile(path()).read("ORGANISATION").orElseThrow().models())
        .isEqualTo(
            Map.of(
                "ORGANISATION",
                Resolvers.of(deployment.workspace()).model("ORGANISATION").model()));
  }

  @Then("the model file is untouched")
  public void untouched() {
    assertThat(path()).content(UTF_8).isEqualTo(fileBefore);
  }

  @Then("the log has a(n) {word} line with {string}")
  public void logged(String level, String text) {
    assertThat(operator.service.out().lines())
        .as(operator.service.out())
        .filteredOn(line -> line.contains(level) && line.contains(text))
        .hasSize(1);
  }

  @Then("the log says {string} before it is ready")
  public void loggedFirst(String text) {
    assertThat(operator.service.out()).containsSubsequence(text, EreProcess.READY);
  }

  private Path path() {
    return Path.of(deployment.database() + ".splink_model.json");
  }

  private List<String> texts(String query) {
    return Databases.query(deployment.workspace(), sql -> sql.list(query, row -> row.getString(1)));
  }
}
