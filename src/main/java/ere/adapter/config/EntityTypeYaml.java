package ere.adapter.config;

import ere.domain.compare.Comparison;
import ere.domain.compare.ContactComparison;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.ShortlistBudget;
import ere.domain.mention.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the keys that describe one entity type. */
final class EntityTypeYaml {
  static final List<String> KEYS =
      List.of(
          "entity_fields",
          "code_fields",
          "threshold",
          "merge_threshold",
          "top_n",
          "match_weight_threshold",
          "auto_train_threshold",
          "cache_strategy",
          "shortlist",
          "splink");

  private EntityTypeYaml() {}

  static EntityType read(String name, YamlNode section) {
    List<String> fields = fields(section.get("entity_fields").required());
    YamlNode splink =
        section
            .get("splink")
            .required()
            .allowing(
                "probability_two_random_records_match",
                "comparisons",
                "blocking_rules",
                "normalised_fields",
                "em_blocking_field",
                "cold_start");
    List<Comparison<?>> comparisons =
        ComparisonYaml.read(splink.get("comparisons").required(), fields);
    List<String> compared =
        comparisons.stream()
            .filter(one -> fields.contains(one.name()) || one instanceof ContactComparison)
            .map(Comparison::name)
            .toList();
    String trainingField = splink.get("em_blocking_field").oneOf(fields, "country_code");
    Map<String, Code> codes = codes(section.get("code_fields"), fields);
    return new EntityType(
        name,
        fields,
        codes,
        new Matcher(
            name, comparisons, BlockingYaml.read(splink, fields, compared), trainingField, codes),
        startingModel(splink, comparisons),
        section.get("threshold").required().probability(1),
        // No link reaches 1, so without the key no clusters merge.
        section.get("merge_threshold").probability(1),
        section.get("top_n").required().integer(1, 1, 10_000),
        section
            .get("match_weight_threshold")
            .required()
            .number(0, weight -> true, "a finite number"),
        Math.max(
            0,
            section.get("auto_train_threshold").integer(200, Integer.MIN_VALUE, Integer.MAX_VALUE)),
        shortlist(section.get("shortlist")));
  }

  private static List<String> fields(YamlNode list) {
    List<String> fields = list.items().stream().map(item -> item.required().text("")).toList();
    if (list.isList() && (fields.isEmpty() || Set.copyOf(fields).size() < fields.size())) {
      list.problem("must name at least one field, and each only once");
    }
    return fields;
  }

  private static Map<String, Code> codes(YamlNode section, List<String> fields) {
    Map<String, Code> codes =
        new HashMap<>(Map.of("country_code", Code.COUNTRY, "nuts_code", Code.NUTS));
    for (String field : section.allowing(fields.toArray(String[]::new)).keys()) {
      String kind = section.get(field).required().oneOf(List.of("country", "nuts"), "country");
      codes.put(field, kind.equals("nuts") ? Code.NUTS : Code.COUNTRY);
    }
    codes.keySet().retainAll(fields);
    return Map.copyOf(codes);
  }

  private static @Nullable ShortlistBudget shortlist(YamlNode section) {
    if (section.isAbsent()) {
      return null;
    }
    section.allowing("postings", "candidates", "min_overlap");
    return new ShortlistBudget(
        section.get("postings").integer(128, 1, 100_000),
        section.get("candidates").integer(16, 1, 10_000),
        section.get("min_overlap").number(0, x -> x >= 0 && x <= 1, "a number from 0 to 1"));
  }

  private static Model startingModel(YamlNode splink, List<Comparison<?>> comparisons) {
    double prior =
        splink
            .get("probability_two_random_records_match")
            .number(0.0001, p -> p > 0 && p < 1, "a number above 0 and below 1");
    YamlNode coldStart =
        splink
            .get("cold_start")
            .allowing("comparisons")
            .get("comparisons")
            .allowing(comparisons.stream().map(Comparison::name).toArray(String[]::new));
    return new Model(
        prior,
        comparisons.stream()
            .map(comparison -> factor(comparison, coldStart.get(comparison.name())))
            .toList());
  }

  /**
   * The lists fill the levels in order: surplus entries are ignored, missing ones keep defaults.
   * Fitted comparisons take only whole lists, since their levels change between versions.
   */
  private static Factor factor(Comparison<?> comparison, YamlNode section) {
    section.allowing("m_probabilities", "u_probabilities");
    List<YamlNode> m = section.get("m_probabilities").items();
    List<YamlNode> u = section.get("u_probabilities").items();
    int size = comparison.levels().size();
    if (comparison.scale() != null
        && ((!m.isEmpty() && m.size() != size) || (!u.isEmpty() && u.size() != size))) {
      section.problem("must list all %d levels of this version, or be removed".formatted(size));
    }
    List<Level> levels = new ArrayList<>();
    for (Level level : comparison.levels()) {
      int i = levels.size();
      levels.add(
          new Level(
              level.label(),
              i < m.size() ? m.get(i).probability(1) : level.m(),
              i < u.size() ? u.get(i).probability(1) : level.u()));
    }
    return new Factor(comparison.name(), levels);
  }
}
