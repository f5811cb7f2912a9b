package ere.app.operation;

import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Values;
import ere.domain.text.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the values of {@link Match}'s questions. A client that asks once for several rows of one
 * name may put their values in one text, a line each.
 */
final class Questions {
  private Questions() {}

  static Values values(Map<String, List<String>> question, EntityType type) {
    Values.Builder values = Values.builder();
    question.forEach(
        (field, texts) -> {
          if (!type.fields().contains(field)) {
            throw new InvalidInputException(
                "%s is not a field of %s%s"
                    .formatted(field, type.name(), Suggestions.among(field, type.fields())));
          }
          values.putAll(
              field,
              type.codes().get(field) == Code.COUNTRY
                  ? countries(texts).stream().map(Countries::stored).toList()
                  : texts.stream().map(Questions::once).toList());
        });
    return values.build();
  }

  /** The question without the countries that we cannot read, if it has any. */
  static Optional<Map<String, List<String>>> withoutUnknownCountries(
      Map<String, List<String>> question, EntityType type) {
    Map<String, List<String>> rest = new HashMap<>(question);
    question.forEach(
        (field, texts) -> {
          List<String> countries =
              type.codes().get(field) == Code.COUNTRY ? countries(texts) : List.of();
          if (countries.stream().anyMatch(Questions::isUnknown)) {
            rest.put(field, countries.stream().map(text -> isUnknown(text) ? "" : text).toList());
          }
        });
    return rest.equals(question) ? Optional.empty() : Optional.of(rest);
  }

  private static boolean isUnknown(String country) {
    return !country.isBlank() && Countries.code(country).isEmpty() && !Placeholders.is(country);
  }

  /** Each line is a country, unless they are one together. */
  private static List<String> countries(List<String> texts) {
    return texts.stream()
        .map(text -> hasLines(text) && Countries.code(text).isEmpty() ? lines(text) : List.of(text))
        .flatMap(List::stream)
        .toList();
  }

  /** Lines that differ stay one value, since they may be those of an address. */
  private static String once(String text) {
    List<String> lines = hasLines(text) ? lines(text) : List.of();
    return lines.size() == 1 ? lines.get(0) : text;
  }

  private static boolean hasLines(String text) {
    return text.indexOf('\n') >= 0;
  }

  private static List<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).distinct().toList();
  }
}
