package ere.adapter.config;

import ere.domain.blocking.BlockingRule;
import java.util.List;

/** Reads {@code splink.blocking_rules}. */
final class BlockingYaml {
  private BlockingYaml() {}

  static List<BlockingRule> read(YamlNode splink, List<String> fields) {
    YamlNode normalisedList = splink.get("normalised_fields");
    List<String> normalised =
        normalisedList.isAbsent()
            ? fields.stream().filter("legal_name"::equals).toList()
            : normalisedList.items().stream().map(item -> item.oneOf(fields, "")).toList();
    YamlNode list = splink.get("blocking_rules").required();
    List<BlockingRule> rules =
        list.items().stream().map(item -> rule(item, fields, normalised)).toList();
    if (list.isList() && rules.isEmpty()) {
      list.problem("must hold at least one rule");
    }
    return rules;
  }

  private static BlockingRule rule(YamlNode item, List<String> fields, List<String> normalised) {
    if (!item.isMapping()) {
      return new BlockingRule(same(item, fields), null);
    }
    item.allowing("same", "similar");
    YamlNode similar = item.get("similar").required().allowing("field", "min_jaro_winkler");
    return new BlockingRule(
        same(item.get("same"), fields),
        new BlockingRule.Similar(
            similar.get("field").required().oneOf(normalised, ""),
            similar
                .get("min_jaro_winkler")
                .required()
                .number(1, x -> x >= 0 && x <= 1, "a number from 0 to 1")));
  }

  private static List<String> same(YamlNode names, List<String> fields) {
    List<YamlNode> items = names.isList() ? names.items() : List.of(names);
    if (items.isEmpty()) {
      names.problem("must name at least one field");
    }
    return items.stream().map(item -> item.required().oneOf(fields, "")).toList();
  }
}
