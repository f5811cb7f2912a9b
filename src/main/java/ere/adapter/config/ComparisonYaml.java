package ere.adapter.config;

import ere.domain.compare.Comparison;
import ere.domain.compare.TextComparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads {@code splink.comparisons}. */
final class ComparisonYaml {
  private ComparisonYaml() {}

  static List<Comparison<?>> read(YamlNode list, List<String> fields) {
    List<Comparison<?>> comparisons = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (YamlNode item : list.items()) {
      Comparison<?> comparison = comparison(item, fields);
      if (!names.add(comparison.name())) {
        item.problem("is a second comparison of " + comparison.name());
      }
      comparisons.add(comparison);
    }
    if (list.isList() && comparisons.isEmpty()) {
      list.problem("must hold at least one comparison");
    }
    return comparisons;
  }

  private static Comparison<?> comparison(YamlNode item, List<String> fields) {
    String type = item.get("type").required().oneOf(List.of("jaro_winkler", "exact_match"), "");
    item.allowing("type", "field", "thresholds", "normalise");
    return new TextComparison(
        item.get("field").required().oneOf(fields, ""),
        type.equals("jaro_winkler") ? thresholds(item.get("thresholds")) : List.of(),
        item.get("normalise").flag(false));
  }

  private static List<Double> thresholds(YamlNode list) {
    if (list.isAbsent()) {
      return List.of(0.9, 0.8);
    }
    return list.items().stream()
        .map(item -> item.probability(1))
        .distinct()
        .sorted(Comparator.reverseOrder())
        .toList();
  }
}
