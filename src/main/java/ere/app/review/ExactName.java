package ere.app.review;

import ere.domain.compare.Comparison;
import ere.domain.compare.TextComparison;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import ere.domain.text.Hashes;
import java.util.List;
import java.util.stream.Stream;

/**
 * The floor that a model has to beat: one cluster for each country and normalised name.
 *
 * @param fields those that must all be equal
 */
record ExactName(List<String> fields) {
  private static final String ORGANISATION_NAME = "legal_name";

  /** Other types are named by their compared fields that end in "name", or by their first field. */
  static ExactName of(EntityType type) {
    List<String> names =
        type.fields().contains(ORGANISATION_NAME)
            ? List.of(ORGANISATION_NAME)
            : type.matcher().comparisons().stream()
                .map(Comparison::name)
                .filter(name -> name.endsWith("name") && type.fields().contains(name))
                .toList();
    Stream<String> scope =
        type.fields().stream()
            .filter(
                field ->
                    type.matcher().rules().stream().allMatch(rule -> rule.same().contains(field)));
    return new ExactName(
        Stream.concat(scope, (names.isEmpty() ? type.fields().subList(0, 1) : names).stream())
            .distinct()
            .toList());
  }

  /** A row that lacks one of the fields is alone. */
  long key(Values values, int row) {
    long key = 0;
    for (String field : fields) {
      List<String> texts = TextComparison.texts(values, field, true);
      if (texts.isEmpty()) {
        return Hashes.combine(-1, row);
      }
      key = Hashes.combine(key, Hashes.of(texts.toString()));
    }
    return key;
  }
}
