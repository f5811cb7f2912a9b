package ere.adapter.config;

import ere.domain.address.AddressComparison;
import ere.domain.compare.ChainGuard;
import ere.domain.compare.Comparison;
import ere.domain.compare.ContactComparison;
import ere.domain.compare.DateComparison;
import ere.domain.compare.PersonComparison;
import ere.domain.compare.TextComparison;
import ere.domain.compare.WordingComparison;
import ere.domain.identifier.ReferenceComparison;
import ere.domain.identifier.RegistrationComparison;
import ere.domain.name.NameComparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads {@code splink.comparisons}. */
final class ComparisonYaml {
  private static final List<String> TYPES =
      List.of(
          "jaro_winkler",
          "exact_match",
          "organisation_name",
          "person_name",
          "address",
          "registration_number",
          "reference",
          "wording",
          "date",
          "contact",
          "chain_guard");

  private ComparisonYaml() {}

  static List<Comparison<?>> read(YamlNode list, List<String> fields) {
    List<Comparison<?>> comparisons = new ArrayList<>();
    Set<String> names = new HashSet<>();
    boolean nameWanted = false;
    for (YamlNode item : list.items()) {
      Comparison<?> comparison =
          comparison(item, fields, comparisons.stream().anyMatch(NameComparison.class::isInstance));
      if (!names.add(comparison.name())) {
        item.problem("is a second comparison of " + comparison.name());
      }
      if (nameWanted && comparison instanceof NameComparison) {
        item.problem(
            "must come before the address and the registration number, which depend on it");
      }
      nameWanted |=
          comparison instanceof AddressComparison || comparison instanceof RegistrationComparison;
      comparisons.add(comparison);
    }
    if (list.isList() && comparisons.isEmpty()) {
      list.problem("must hold at least one comparison");
    }
    return comparisons;
  }

  private static Comparison<?> comparison(YamlNode item, List<String> fields, boolean afterNames) {
    String type = item.get("type").required().oneOf(TYPES, "");
    return switch (type) {
      case "organisation_name" ->
          new NameComparison(
              field(
                  item.allowing("type", "field", "other_names", "country", "town", "numbers_from"),
                  fields),
              item.get("other_names").oneOf(fields, ""),
              item.get("country").oneOf(fields, ""),
              item.get("town").oneOf(fields, ""),
              item.get("numbers_from").items().stream()
                  .map(name -> name.oneOf(fields, ""))
                  .toList());
      case "person_name" ->
          new PersonComparison(
              item.allowing("type", "first_name", "surname", "affixes", "sex")
                  .get("first_name")
                  .required()
                  .oneOf(fields, ""),
              item.get("surname").required().oneOf(fields, ""),
              item.get("affixes").oneOf(fields, ""),
              item.get("sex").oneOf(fields, ""));
      case "address" -> address(item, fields);
      case "registration_number" ->
          new RegistrationComparison(
              field(item.allowing("type", "field", "country"), fields),
              item.get("country").oneOf(fields, ""));
      case "reference" -> new ReferenceComparison(field(item.allowing("type", "field"), fields));
      case "wording" ->
          new WordingComparison(
              field(item.allowing("type", "field", "besides"), fields),
              item.get("besides").oneOf(fields, ""));
      case "date" -> new DateComparison(field(item.allowing("type", "field"), fields));
      case "contact" -> contact(item, fields, afterNames);
      case "chain_guard" -> {
        item.allowing("type");
        yield new ChainGuard();
      }
      default ->
          new TextComparison(
              field(item.allowing("type", "field", "thresholds", "normalise"), fields),
              type.equals("jaro_winkler") ? thresholds(item.get("thresholds")) : List.of(),
              item.get("normalise").flag(false));
    };
  }

  private static String field(YamlNode item, List<String> fields) {
    return item.get("field").required().oneOf(fields, "");
  }

  private static AddressComparison address(YamlNode item, List<String> fields) {
    if (item.allowing("type", "nuts", "post_code", "town", "street", "full_address").keys().size()
        < 2) {
      item.problem("must name the field of at least one part of an address");
    }
    return new AddressComparison(
        item.get("nuts").oneOf(fields, ""),
        item.get("post_code").oneOf(fields, ""),
        item.get("town").oneOf(fields, ""),
        item.get("street").oneOf(fields, ""),
        item.get("full_address").oneOf(fields, ""));
  }

  private static ContactComparison contact(YamlNode item, List<String> fields, boolean afterNames) {
    if (item.allowing(
                "type",
                "web_site",
                "email",
                "phone",
                "country",
                "post_code",
                "town",
                "first_name",
                "birth_date")
            .keys()
            .size()
        < 2) {
      item.problem(
          "must name the field of a web site, an e-mail address, a phone, a post code or a town");
    }
    return new ContactComparison(
        item.get("web_site").oneOf(fields, ""),
        item.get("email").oneOf(fields, ""),
        item.get("phone").oneOf(fields, ""),
        item.get("country").oneOf(fields, ""),
        item.get("post_code").oneOf(fields, ""),
        item.get("town").oneOf(fields, ""),
        item.get("first_name").oneOf(fields, ""),
        item.get("birth_date").oneOf(fields, ""),
        afterNames && item.get("post_code").isAbsent() && item.get("town").isAbsent());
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
