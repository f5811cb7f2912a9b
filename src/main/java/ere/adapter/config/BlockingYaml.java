package ere.adapter.config;

import ere.domain.match.BlockingRule;
import java.util.List;

/** Reads {@code splink.blocking_rules}. */
final class BlockingYaml {
  private BlockingYaml() {}

  static List<BlockingRule> read(YamlNode splink, List<String> fields, List<String> compared) {
    YamlNode normalisedList = splink.get("normalised_fields");
    List<String> normalised =
        normalisedList.isAbsent()
            ? fields.stream().filter("legal_name"::equals).toList()
            : normalisedList.items().stream().map(item -> item.oneOf(fields, "")).toList();
    YamlNode list = splink.get("blocking_rules").required();
    List<BlockingRule> rules =
        list.items().stream().map(item -> rule(item, fields, normalised, compared)).toList();
    if (list.isList() && rules.isEmpty()) {
      list.problem("must hold at least one rule");
    }
    return rules;
  }

  private static BlockingRule rule(
      YamlNode item, List<String> fields, List<String> normalised, List<String> compared) {
    if (!item.isMapping()) {
      return new BlockingRule(same(item, fields), null, null);
    }
    item.allowing("same", "similar", "shares");
    if (!item.get("shares").isAbsent()) {
      return sharing(item, fields, compared);
    }
    YamlNode similar = item.get("similar").required().allowing("field", "min_jaro_winkler");
    return new BlockingRule(
        same(item.get("same"), fields),
        new BlockingRule.Similar(
            similar.get("field").required().oneOf(normalised, ""),
            similar
                .get("min_jaro_winkler")
                .required()
                .number(1, x -> x >= 0 && x <= 1, "a number from 0 to 1")),
        null);
  }

  private static BlockingRule sharing(YamlNode item, List<String> fields, List<String> compared) {
    if (!item.get("similar").isAbsent()) {
      item.problem("must hold either similar or shares");
    }
    YamlNode shares = item.get("shares").allowing("field", "max_count");
    return new BlockingRule(
        item.get("same").isAbsent() ? List.of() : same(item.get("same"), fields),
        null,
        new BlockingRule.Shares(
            shares.get("field").required().oneOf(compared, ""),
            shares.get("max_count").integer(Integer.MAX_VALUE, 1, Integer.MAX_VALUE)));
  }

  private static List<String> same(YamlNode names, List<String> fields) {
    List<YamlNode> items = names.isList() ? names.items() : List.of(names);
    if (items.isEmpty()) {
      names.problem("must name at least one field");
    }
    return items.stream().map(item -> item.required().oneOf(fields, "")).toList();
  }
}
