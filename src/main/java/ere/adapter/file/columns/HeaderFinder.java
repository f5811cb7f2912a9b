package ere.adapter.file.columns;

import ere.app.table.Cell;
import ere.app.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells a table's header from the titles and labels above it and the data below. */
public final class HeaderFinder {
  private static final int UNDERSTOOD = 2;
  private static final int EXPECTED = 3;

  /**
   * At least this for the first row that has the shape of a header, whether or not its words are
   * known.
   */
  private static final int SHAPE = 3;

  /** A cell with one of these is several cells, read with the wrong separator. */
  private static final Pattern UNSPLIT = Pattern.compile("[;\t|,]\\S|\",|\t");

  /**
   * A table's header.
   *
   * @param lastLine the line after which the data starts
   * @param score how much it looks like a header, to compare ways of reading a file
   * @param isData whether it is more likely the first row of a table that has no header
   */
  public record HeaderRow(Row row, long lastLine, double score, boolean isData) {}

  private final Set<String> expected;
  private final Map<String, Integer> scores = new HashMap<>();

  /**
   * @param expected the keys of the fields' own names, and of the headers that the user gave
   */
  HeaderFinder(Set<String> expected) {
    this.expected = expected;
  }

  public static HeaderFinder expecting(List<String> headers) {
    return new HeaderFinder(headers.stream().map(Header::key).collect(Collectors.toSet()));
  }

  /**
   * @param rows the first rows that are not blank
   */
  public HeaderRow find(List<Row> rows) {
    if (rows.isEmpty()) {
      return new HeaderRow(new Row(0, List.of()), 0, -1, false);
    }
    long usual = rows.stream().mapToLong(HeaderFinder::filled).sorted().toArray()[rows.size() / 2];
    int best = 0;
    int bestScore = Integer.MIN_VALUE;
    boolean shapeSeen = false;
    int dataRows = 0;
    // A label with a date or a total looks like data, but not ten of them as wide as the table.
    // Below a row that is nearly all understood, two are enough.
    for (int i = 0; i < rows.size() && dataRows < (bestScore > 1.5 * usual ? 2 : 10); i++) {
      Row row = rows.get(i);
      boolean wide = filled(row) >= Math.max(usual > 2 ? 3 : 2, 0.6 * usual);
      int score = score(row.cells());
      if (i > 0 && score > 0) {
        score = score(ownCells(row, rows));
      }
      if (wide && !shapeSeen && dataRows == 0 && (hasHeaderShape(row) || headsNames(row, rows))) {
        shapeSeen = true;
        score = Math.max(score, SHAPE);
      } else if (filled(row) >= usual && (shapeSeen || figures(row) > 0) && usual > 2) {
        dataRows++;
      }
      // Title rows are narrow, so of equal rows the first wide one wins.
      if (score > bestScore
          || (score == bestScore && wide && 2 * filled(rows.get(best)) <= usual)) {
        best = i;
        bestScore = score;
      }
    }
    return found(rows, best, bestScore);
  }

  private HeaderRow found(List<Row> rows, int index, int score) {
    Row header = rows.get(index);
    List<Row> below = rows.subList(index + 1, rows.size());
    long aligned =
        below.stream().filter(row -> row.cells().size() == header.cells().size()).count();
    double alignment = below.isEmpty() ? 1 : (double) aligned / below.size();
    long lastLine = header.line();
    List<Cell> cells = new ArrayList<>(header.cells());
    if (index > 0
        && rows.get(index - 1).line() == header.line() - 1
        && isHeaderToo(rows.get(index - 1), rows)) {
      nameGroups(cells, rows.get(index - 1));
      fillBlanks(cells, rows.get(index - 1));
    }
    if (below.size() > 1 && isHeaderToo(below.get(0), rows)) {
      fillBlanks(cells, below.get(0));
      lastLine = below.get(0).line();
    } else if (!below.isEmpty() && numbersTheColumns(below.get(0))) {
      lastLine = below.get(0).line();
    }
    boolean isData = isData(header, rows);
    return new HeaderRow(
        new Row(header.line(), cells), lastLine, Math.max(0, score) * (0.5 + alignment), isData);
  }

  /** A word such as "Payment" does not make a header of a row of figures and companies. */
  private boolean isData(Row row, List<Row> rows) {
    if (headsNames(row, rows)) {
      return false;
    }
    long values = figures(row) + (namesAnOrganisation(row) ? 1 : 0);
    return values > 0 && values >= understood(row, rows).size();
  }

  private List<String> understood(Row row, List<Row> rows) {
    return ownCells(row, rows).stream()
        .map(Cell::text)
        .filter(text -> score(text) >= UNDERSTOOD)
        .toList();
  }

  private boolean headsNames(Row row, List<Row> rows) {
    return understood(row, rows).stream().anyMatch(this::couldHeadNames);
  }

  private boolean couldHeadNames(String text) {
    Header header = Header.of(text);
    return score(text) == EXPECTED
        || Stream.of(Meaning.PAYEE, Meaning.ORGANISATION, Meaning.ORGANISATION_NAME, Meaning.NAME)
            .anyMatch(header::has);
  }

  /** A header may take two rows: a group above its columns, or one row for each language. */
  private boolean isHeaderToo(Row row, List<Row> rows) {
    int understood = figures(row) > 0 ? 0 : understood(row, rows).size();
    return understood >= 2 && 2L * understood > filled(row) && hasHeaderShape(row);
  }

  /** Official forms put 1, 2, 3 under their headers. */
  private static boolean numbersTheColumns(Row row) {
    List<String> numbers =
        row.cells().stream()
            .filter(cell -> !cell.isBlank())
            .map(cell -> StringUtils.strip(cell.text(), " .()"))
            .toList();
    int first = numbers.contains("0") ? 0 : 1;
    return numbers.size() > 2
        && IntStream.range(0, numbers.size())
            .allMatch(i -> numbers.get(i).equals(Integer.toString(first + i)));
  }

  /** A header that recurs is told apart by its group, as "Name" under "Buyer" and "Supplier". */
  private static void nameGroups(List<Cell> cells, Row groups) {
    List<Cell> own = List.copyOf(cells);
    String group = "";
    for (int i = 0; i < own.size(); i++) {
      if (i < groups.cells().size() && !groups.cells().get(i).isBlank()) {
        group = groups.cells().get(i).text().strip();
      }
      Cell cell = own.get(i);
      if (!group.isEmpty() && !cell.isBlank() && own.indexOf(cell) != own.lastIndexOf(cell)) {
        cells.set(i, Cell.of(group + " " + cell.text()));
      }
    }
  }

  private static void fillBlanks(List<Cell> cells, Row from) {
    for (int i = 0; i < Math.min(cells.size(), from.cells().size()); i++) {
      if (cells.get(i).isBlank()) {
        cells.set(i, from.cells().get(i));
      }
    }
  }

  /** All words: no figure, no label with its value, and no name that was cut at its comma. */
  private boolean hasHeaderShape(Row row) {
    return figures(row) == 0
        && row.cells().stream().noneMatch(cell -> cell.text().endsWith(":"))
        && (score(row.cells()) > 0
            || row.cells().size() < 2
            || !row.cells().get(1).text().startsWith(" "))
        && (score(row.cells()) > row.cells().size() || !namesAnOrganisation(row));
  }

  private boolean namesAnOrganisation(Row row) {
    return row.cells().stream()
        .anyMatch(cell -> score(cell.text()) < UNDERSTOOD && ValueWords.hasLegalForm(cell.text()));
  }

  private static long figures(Row row) {
    return row.cells().stream().filter(cell -> Shapes.isFigure(cell.text().strip())).count();
  }

  private static long filled(Row row) {
    return row.cells().stream().filter(cell -> !cell.isBlank()).count();
  }

  private int score(List<Cell> cells) {
    int score = 0;
    for (Cell cell : cells) {
      score += score(cell.text());
    }
    return score;
  }

  private int score(String text) {
    return text.isBlank() ? 0 : scores.computeIfAbsent(text.strip(), this::judge);
  }

  private int judge(String text) {
    if (UNSPLIT.matcher(text).find()) {
      return Shapes.isFigure(text) ? -1 : 0;
    } else if (expected.contains(Header.key(text))) {
      return EXPECTED;
    } else if (Shapes.isFigure(text)) {
      return -1;
    }
    boolean understood =
        Header.of(text).readings().stream().anyMatch(reading -> reading.unknown() == 0);
    // "Organisation:" is a label for the cell beside it more often than for a column.
    return !understood ? 0 : text.endsWith(":") ? 1 : UNDERSTOOD;
  }

  /** A word such as "Supplier" that recurs in its column is data, not a header. */
  private static List<Cell> ownCells(Row row, List<Row> rows) {
    List<Cell> cells = new ArrayList<>(row.cells());
    for (Row other : rows) {
      // A title or a group's name above the header fills fewer cells.
      if (!other.cells().equals(row.cells())
          && (other.line() > row.line() || filled(other) >= filled(row))) {
        for (int i = 0; i < Math.min(cells.size(), other.cells().size()); i++) {
          if (other.cells().get(i).text().equals(cells.get(i).text())) {
            cells.set(i, Cell.NULL);
          }
        }
      }
    }
    return cells;
  }
}
