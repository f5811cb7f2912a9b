package ere.domain.mention;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a mention from a register keeps besides its fields: the register's own id, and the whole
 * row. Both are stored among its values, and so are erased with them. The headers are stored once,
 * as the name of the mention's extractor.
 */
public record RegisterRow(String id, List<String> cells) {
  /** One value is the id. */
  public static final int MAX_COLUMNS = Values.MAX_PER_FIELD - 1;

  private static final String FIELD = "register_row";
  private static final String EXTRACTOR = "register\t";

  public static String extractor(List<String> headers) {
    return headers.stream()
        .map(RegisterRow::header)
        .collect(Collectors.joining("\t", EXTRACTOR, ""));
  }

  /** As it is kept: on one line, with single spaces. */
  public static String header(String written) {
    return written.strip().replaceAll("\\s+", " ");
  }

  public static boolean isRegister(String extractor) {
    return extractor.startsWith(EXTRACTOR);
  }

  /** None for an extractor that is no register. */
  public static List<String> headers(String extractor) {
    return isRegister(extractor)
        ? List.of(extractor.substring(EXTRACTOR.length()).split("\t", -1))
        : List.of();
  }

  public static Optional<RegisterRow> in(Values values) {
    int count = values.raw(FIELD).size();
    List<String> cells = new ArrayList<>(count);
    for (int i = 1; i < count; i++) {
      cells.add(values.at(FIELD, i));
    }
    return count == 0 ? Optional.empty() : Optional.of(new RegisterRow(values.at(FIELD, 0), cells));
  }

  /** Each field's values, as a person is shown them: without the row that is kept among them. */
  public static Map<String, List<String>> fieldsIn(Values values) {
    Map<String, List<String>> fields = values.asMap();
    fields.remove(FIELD);
    return fields;
  }

  public Values addTo(Values fields) {
    Values.Builder all = Values.builder();
    fields.fields().forEach(field -> all.putAll(field, fields.raw(field)));
    List<String> row = new ArrayList<>(List.of(id));
    row.addAll(cells);
    return all.putAll(FIELD, row).build();
  }
}
