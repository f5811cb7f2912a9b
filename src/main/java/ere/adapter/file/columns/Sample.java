package ere.adapter.file.columns;

import ere.app.table.Cell;
import ere.app.table.Row;
import ere.domain.mention.Placeholders;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A column: its header, and what the first rows hold in it. */
final class Sample {
  /** A share is taken among this many different values, spread over the rows. */
  private static final int JUDGED = 100;

  private static final int SHOWN = 3;
  private static final int SHOWN_LENGTH = 40;

  private final int index;
  private final Header header;
  private final List<Row> rows;
  private final ValueWords values;
  private @Nullable Map<String, Integer> counts;
  private double organisationShare = Double.NaN;

  Sample(int index, Header header, List<Row> rows, ValueWords values) {
    this.index = index;
    this.header = header;
    this.rows = rows;
    this.values = values;
  }

  int index() {
    return index;
  }

  Header header() {
    return header;
  }

  private Map<String, Integer> counts() {
    if (counts == null) {
      Map<String, Integer> found = new LinkedHashMap<>();
      for (Row row : rows) {
        Cell cell = row.cells().get(index);
        if (!cell.isBlank() && cell.kind() != Cell.Kind.ERROR) {
          found.merge(cell.text().strip(), 1, Integer::sum);
        }
      }
      found.keySet().removeIf(Placeholders::is);
      counts = found;
    }
    return counts;
  }

  int distinct() {
    return counts().size();
  }

  int filled() {
    return counts().values().stream().mapToInt(Integer::intValue).sum();
  }

  boolean isEmpty() {
    return counts().isEmpty();
  }

  /** Whether it is one value, at least this many times. */
  boolean isConstant(int times) {
    return distinct() == 1 && filled() >= times;
  }

  /** The share of its different values that pass; 0 if it has none. */
  double share(Predicate<String> test) {
    int step = Math.max(1, distinct() / JUDGED);
    int seen = 0;
    int judged = 0;
    int passed = 0;
    for (String value : counts().keySet()) {
      if (seen++ % step == 0) {
        judged++;
        passed += test.test(value) ? 1 : 0;
      }
    }
    return judged == 0 ? 0 : (double) passed / judged;
  }

  /** The share of its filled rows that pass, for columns of few values, some of them rare. */
  double shareOfRows(Predicate<String> test) {
    if (distinct() > JUDGED) {
      return share(test);
    }
    int passed = 0;
    for (Map.Entry<String, Integer> value : counts().entrySet()) {
      passed += test.test(value.getKey()) ? value.getValue() : 0;
    }
    return isEmpty() ? 0 : (double) passed / filled();
  }

  /** Whether it holds words, rather than numbers, codes, dates or links. */
  boolean holdsWords() {
    return share(Shapes::isWords) >= 0.5;
  }

  /** The share of its values with a legal form or a word such as "university". */
  double organisationShare() {
    if (Double.isNaN(organisationShare)) {
      organisationShare = share(values::isOrganisation);
    }
    return organisationShare;
  }

  /** Whether no two rows that differ have one value in it. */
  boolean tellsRowsApart() {
    Map<String, Row> seen = new HashMap<>();
    for (Row row : rows) {
      Cell cell = row.cells().get(index);
      Row earlier = cell.isBlank() ? null : seen.putIfAbsent(cell.text(), row);
      if (earlier != null && !earlier.cells().equals(row.cells())) {
        return false;
      }
    }
    return true;
  }

  /** Whether both hold the same text in nearly all rows. */
  boolean repeats(Sample other) {
    long same =
        rows.stream()
            .map(Row::cells)
            .filter(
                cells -> cells.get(index).text().equalsIgnoreCase(cells.get(other.index).text()))
            .count();
    return same >= 0.95 * rows.size();
  }

  /** A few values, for a question. */
  String examples() {
    return counts().keySet().stream()
        .limit(SHOWN)
        .map(value -> StringUtils.abbreviate(StringUtils.normalizeSpace(value), SHOWN_LENGTH))
        .collect(Collectors.joining(" | "));
  }
}
