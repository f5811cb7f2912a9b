package ere.adapter.config;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ere.adapter.duckdb.SplinkLevels;
import ere.app.resolve.ModelFile;
import ere.domain.InvalidInputException;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Models as JSON. Ours use Splink's keys, so that both kinds of file read alike. */
public final class ModelJson {
  private static final int FORMAT = 1;
  private static final String FORMAT_KEY = "ere_model_format";
  private static final String PRIOR = "probability_two_random_records_match";
  private static final String OTHERS = "other_entity_types";
  private static final double SHOWN_BITS = 0.01;

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private ModelJson() {}

  /** The first model is at the top level, and any others in a list below it. */
  public static String write(Map<String, Model> models) {
    ObjectNode root = JSON.createObjectNode().put(FORMAT_KEY, FORMAT);
    models.forEach(
        (type, model) ->
            write(type, model, root.has(PRIOR) ? root.withArray(OTHERS).addObject() : root));
    return root.toPrettyString() + "\n";
  }

  private static void write(String type, Model model, ObjectNode out) {
    ArrayNode comparisons =
        out.put("entity_type", type).put(PRIOR, model.prior()).putArray("comparisons");
    for (Factor factor : model.factors()) {
      ArrayNode levels =
          comparisons
              .addObject()
              .put("output_column_name", factor.name())
              .putArray("comparison_levels");
      for (Level level : factor.levels()) {
        levels
            .addObject()
            .put("label_for_charts", level.label())
            .put("m_probability", level.m())
            .put("u_probability", level.u())
            .put("match_weight", Math.round(level.weight() / SHOWN_BITS) / (1 / SHOWN_BITS));
      }
    }
  }

  /**
   * Reads our own file or Splink's.
   *
   * @param mainType the type of a model that names none
   */
  public static ModelFile.Contents read(ConfigFile file, String mainType) {
    try {
      return read(JSON.readTree(file.text()), mainType);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw unusable(
          file, "it is not valid JSON" + (at == null ? "" : " at line " + at.getLineNr()));
    } catch (InvalidInputException e) {
      throw unusable(file, String.valueOf(e.getMessage()));
    }
  }

  private static InvalidInputException unusable(ConfigFile file, String why) {
    return new InvalidInputException(
        "The model file %s cannot be used: %s.".formatted(file.name(), why));
  }

  private static ModelFile.Contents read(JsonNode root, String mainType) {
    boolean ours = root.has(FORMAT_KEY);
    if (ours && number(root, FORMAT_KEY) != FORMAT) {
      throw new InvalidInputException(
          "its format is %s and this version reads only %d, so a newer one may have written it"
              .formatted(root.get(FORMAT_KEY), FORMAT));
    }
    Map<String, Model> models = new LinkedHashMap<>();
    models.put(root.path("entity_type").asText(mainType), model(root, ours));
    for (JsonNode other : root.path(OTHERS)) {
      if (models.put(other.path("entity_type").asText(mainType), model(other, ours)) != null) {
        throw new InvalidInputException("it has two models for one entity type");
      }
    }
    return new ModelFile.Contents(models, ours);
  }

  private static Model model(JsonNode model, boolean ours) {
    double prior = number(model, PRIOR);
    List<Factor> factors = new ArrayList<>();
    for (JsonNode comparison : model.path("comparisons")) {
      String name = comparison.path("output_column_name").asText();
      JsonNode levels = comparison.path("comparison_levels");
      factors.add(new Factor(name, ours ? levels(levels) : SplinkLevels.read(name, levels)));
    }
    return new Model(prior, factors);
  }

  private static List<Level> levels(JsonNode nodes) {
    List<Level> levels = new ArrayList<>();
    for (JsonNode node : nodes) {
      Level level =
          new Level(
              node.path("label_for_charts").asText(),
              number(node, "m_probability"),
              number(node, "u_probability"));
      if (node.has("match_weight")
          && Math.abs(number(node, "match_weight") - level.weight()) > SHOWN_BITS) {
        throw new InvalidInputException(
            "the match_weight of \"%s\" is not log2(m / u); change m or u, and remove match_weight"
                .formatted(level.label()));
      }
      levels.add(level);
    }
    return levels;
  }

  private static double number(JsonNode parent, String key) {
    if (!parent.path(key).isNumber()) {
      throw new InvalidInputException(key + " is missing or not a number");
    }
    return parent.path(key).doubleValue();
  }
}
