package ere.adapter.duckdb;

import com.fasterxml.jackson.databind.JsonNode;
import ere.domain.InvalidInputException;
import ere.domain.compare.Level;
import ere.domain.compare.TextComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one comparison of a model that Splink saved, if it is an exact match or Jaro-Winkler. */
public final class SplinkLevels {
  private SplinkLevels() {}

  /** A probability that Splink never estimated is left out of its file, and takes its default. */
  public static List<Level> read(String field, JsonNode all) {
    List<JsonNode> nodes = new ArrayList<>();
    for (JsonNode node : all) {
      if (node.hasNonNull("tf_adjustment_column")) {
        throw new InvalidInputException(field + " has term frequency adjustments");
      }
      if (!node.path("is_null_level").asBoolean()) {
        nodes.add(node);
      }
    }
    List<Level> defaults = new TextComparison(field, thresholds(field, nodes), false).levels();
    List<Level> levels = new ArrayList<>();
    for (Level level : defaults) {
      JsonNode node = nodes.get(levels.size());
      levels.add(
          new Level(
              level.label(),
              probability(node, "m_probability", level.m()),
              probability(node, "u_probability", level.u())));
    }
    return levels;
  }

  private static double probability(JsonNode level, String key, double otherwise) {
    if (level.hasNonNull(key) && !level.get(key).isNumber()) {
      throw new InvalidInputException(key + " is missing or not a number");
    }
    return level.path(key).asDouble(otherwise);
  }

  private static List<Double> thresholds(String field, List<JsonNode> levels) {
    List<String> conditions =
        levels.stream()
            .map(
                level ->
                    level.path("sql_condition").asText().replace("\"", "").replace(field + "_", ""))
            .toList();
    int last = conditions.size() - 1;
    if (last < 1 || !conditions.get(0).equals("l = r") || !conditions.get(last).equals("ELSE")) {
      throw unknown(field);
    }
    List<Double> thresholds = new ArrayList<>();
    for (String condition : conditions.subList(1, last)) {
      Matcher threshold = THRESHOLD.matcher(condition);
      if (!threshold.matches()) {
        throw unknown(field);
      }
      thresholds.add(Double.valueOf(threshold.group(1)));
    }
    return thresholds;
  }

  private static final Pattern THRESHOLD =
      Pattern.compile("jaro_winkler_similarity\\(l, r\\) >= (\\d(?:\\.\\d+)?)");

  private static InvalidInputException unknown(String field) {
    return new InvalidInputException(field + " is compared neither exactly nor by Jaro-Winkler");
  }
}
