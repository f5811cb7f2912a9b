package ere.adapter.file.columns;

import ere.domain.mention.FurtherFields;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which columns of a table are read.
 *
 * @param byField the columns of each field that has any, those of the triad among them
 * @param joined the fields whose columns are parts of one value, such as the lines of an address
 * @param remarks what was chosen and left out, in sentences for the user
 */
public record ColumnChoice(
    Map<String, List<Integer>> byField, Set<String> joined, List<String> remarks) {
  public List<Integer> of(String field) {
    return byField.getOrDefault(field, List.of());
  }

  /** Every column that is read. */
  public Set<Integer> all() {
    return byField.values().stream().flatMap(List::stream).collect(Collectors.toSet());
  }

  /** Whether this is a part of a person's name, and one column holds them all. */
  public boolean isPartOfName(String field) {
    return (field.equals(Fields.FIRST_NAME)
            || field.equals(Fields.SURNAME)
            || (field.equals(FurtherFields.NAME_AFFIX) && of(field).equals(of(Fields.SURNAME))))
        && of(Fields.FIRST_NAME).equals(of(Fields.SURNAME));
  }
}
