package ere.adapter.report;

import ere.app.table.MentionRows;
import ere.domain.text.Unicode;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Calls the fields what the file calls them. */
record FileLabels(MentionRows file) {
  private static final int LONGEST_VALUE = 200;
  private static final int LONGEST_HEADER = 40;

  /** What tells namesakes apart at a glance, the most telling first. */
  private static final List<String> PLACES =
      List.of("dob", "post_name", "post_code", "country_code");

  /** A field that the file lacks, or a comparison of several, keeps its own name. */
  String of(String field) {
    String headers =
        file.columnsOf(field).stream()
            .map(column -> StringUtils.normalizeSpace(file.columns().get(column).name()))
            .collect(Collectors.joining(", "));
    return headers.isBlank()
        ? StringUtils.capitalize(field.replace('_', ' '))
        : StringUtils.abbreviate(headers, "…", LONGEST_HEADER);
  }

  String name() {
    List<String> fields = file.type().nameFields();
    return fields.size() == 1 ? of(fields.get(0)) : "Name";
  }

  List<String> places() {
    return PLACES.stream().filter(field -> !file.columnsOf(field).isEmpty()).limit(2).toList();
  }

  static String shortened(String value) {
    return Unicode.wellFormed(StringUtils.abbreviate(value, "…", LONGEST_VALUE));
  }
}
