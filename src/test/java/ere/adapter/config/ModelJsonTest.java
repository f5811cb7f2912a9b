package ere.adapter.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.resolve.ModelFile;
import ere.domain.InvalidInputException;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.Sanity;
import ere.testing.SharedData;
import ere.testing.Trials;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelJsonTest {
  @Test
  void modelsOfSeveralTypesComeBackExactly() {
    Map<String, Model> models = new LinkedHashMap<>();
    ResolverConfig.bundled().types().forEach(type -> models.put(type.name(), type.startingModel()));

    assertThat(models).hasSizeGreaterThan(1);
    assertThat(read(ModelJson.write(models))).isEqualTo(new ModelFile.Contents(models, true));
  }

  @Test
  void theReferenceSplinkModelFitsItsConfigurationButIsInsane() {
    EntityType type =
        ResolverConfig.read(
                ConfigFile.read(SharedData.path("contract/examples/resolver.yaml")), List.of())
            .types()
            .get(0);
    Model configured = type.startingModel();

    Model model =
        ModelJson.read(
                ConfigFile.read(SharedData.path("oracle/legacy/app.duckdb.splink_model.json")), "T")
            .models()
            .get("T");

    assertThat(model.shape()).isEqualTo(configured.shape());
    assertThat(model.factors().get(0).levels().get(0))
        .isEqualTo(new Level("equal", 0.42938790119544384, 0.0052261306532663315));
    assertThat(model.weight(2, 1))
        .as("Splink's default for a level that it never saw")
        .isBetween(2.999, 3.001);
    assertThat(Sanity.problems(model, configured, type.matcher()))
        .anyMatch(why -> why.contains("beyond its range"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"ere_model_format\" : 1 | \"ere_model_format\" : 2 | a newer one",
        "\"m_probability\" : 0.6 | \"m_probability\" : 0 | above 0 and at most 1",
        "\"m_probability\" : 0.6 | \"m_probability\" : 1e999 | above 0 and at most 1",
        "\"m_probability\" : 0.6 | \"m_probability\" : NaN | not valid JSON at line",
        "\"m_probability\" : 0.6 | \"m_probability\" : \"0.6\" | not a number",
        "\"match_weight\" : 3.0 | \"match_weight\" : 9 | is not log2(m / u)",
        ": 0.003 | : 1 | the prior must be",
        "\"ere_model_format\" : 1, | \"by\" : \"Splink\", | neither exactly nor by Jaro-Winkler"
      })
  void aDamagedFileIsRefusedWithTheReason(String good, String bad, String why) {
    String json = ModelJson.write(Map.of("T", Trials.timid().startingModel())).replace(good, bad);

    assertThatThrownBy(() -> read(json))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("m.json", why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "[]", "{}", "7", "{} {}"})
  void otherJsonIsNoModel(String json) {
    assertThatThrownBy(() -> read(json)).isInstanceOf(InvalidInputException.class);
  }

  private static ModelFile.Contents read(String json) {
    return ModelJson.read(new ConfigFile("m.json", json), "T");
  }
}
