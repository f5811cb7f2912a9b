package ere.adapter.file.columns;

import ere.app.table.Cell;
import ere.app.table.Row;
import ere.domain.mention.Placeholders;
import ere.domain.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A column: its header, and what the first rows hold in it. */
final class Sample {
  /** So many different values are still few. */
  static final int FEW = 20;

  /** A share is taken among this many different values, spread over the rows. */
  private static final int JUDGED = 100;

  /** A smaller share of the names that recur may be namesakes. */
  private static final double NAMESAKES = 0.2;

  /** "Hafenstr." and "Hafenstraße" are one value, as far as their first letters tell. */
  private static final int COMPARED_LETTERS = 5;

  private static final int SHOWN = 3;
  private static final int SHOWN_LENGTH = 40;

  private final int index;
  private final Header header;
  private final List<Row> rows;
  private @Nullable Map<String, Integer> counts;
  private double organisationShare = Double.NaN;
  private int used = -1;

  Sample(int index, Header header, List<Row> rows) {
    this.index = index;
    this.header = header;
    this.rows = rows;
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

  /** The rows that say anything in it, if only that the value is withheld. */
  int used() {
    if (used < 0) {
      used = (int) rows.stream().filter(row -> !row.cells().get(index).isBlank()).count();
    }
    return used;
  }

  /** How many different lengths its values have. */
  long lengths() {
    return counts().keySet().stream().mapToInt(String::length).distinct().count();
  }

  /** Whether it is a few values, again and again. */
  boolean holdsChoices() {
    return distinct() <= FEW && filled() >= 5 * distinct();
  }

  /** Whether its words are abbreviations, such as "RXQ". */
  boolean holdsCodes() {
    return share(Shapes::isAbbreviation) >= 0.9;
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
      organisationShare = share(ValueWords::isOrganisation);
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

  /** Whether many of the names that recur come with several of its values. */
  boolean variesWithin(Sample names) {
    Map<String, List<String>> byName = new HashMap<>();
    for (Row row : rows) {
      String name = row.cells().get(names.index).text().strip();
      String value = row.cells().get(index).text().strip();
      if (names.counts().containsKey(name) && counts().containsKey(value)) {
        byName
            .computeIfAbsent(name, first -> new ArrayList<>())
            .add(StringUtils.left(PlainText.normalise(value), COMPARED_LETTERS));
      }
    }
    byName.values().removeIf(values -> values.size() < 2);
    long varying = byName.values().stream().filter(values -> Set.copyOf(values).size() > 1).count();
    return varying > NAMESAKES * byName.size();
  }

  /** A few values, for a question. */
  String examples() {
    return counts().keySet().stream()
        .limit(SHOWN)
        .map(value -> StringUtils.abbreviate(StringUtils.normalizeSpace(value), SHOWN_LENGTH))
        .collect(Collectors.joining(" | "));
  }
}
