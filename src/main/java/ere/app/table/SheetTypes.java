package ere.app.table;

import ere.domain.mention.Placeholders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a text file's amounts and dates into numbers and dates, so that a spreadsheet can add and
 * sort them. A column changes only if that loses nothing: one code with a leading zero, or one
 * amount that could be read in two ways, and all of it stays text.
 */
public final class SheetTypes {
  /**
   * A leading zero or letters, a footnote, or groups that are no thousands, as in a telephone
   * number.
   */
  private static final Pattern CODE =
      Pattern.compile(
          "\\s*(0\\d.*|\\+.*|\\p{L}{1,2}\\d.*|.*[\\p{No}*†‡].*|\\d{12,}|.*\\d[Ee].*|.*[ ,.]\\d\\d[ ,.]\\d{3}.*)");

  /** Numbering such as 1.1 and 1.10, which as numbers would be equal. */
  private static final Pattern ONE_DECIMAL = Pattern.compile("\\d{1,2}\\.\\d");

  private static final Pattern TWO_DECIMALS = Pattern.compile("\\d{1,2}\\.\\d0");

  private static final class Evidence {
    private final AmountColumn amounts;
    private final DateColumn dates;
    private boolean allAmounts = true;
    private boolean allDates = true;
    private boolean oneDecimal;
    private boolean twoDecimals;

    Evidence(AmountColumn.@Nullable Mark mark, DateColumn.@Nullable Order order) {
      amounts = new AmountColumn(mark);
      dates = new DateColumn(order);
    }

    void observe(Cell cell, long line) {
      String text = cell.text();
      allAmounts = allAmounts && !CODE.matcher(text).matches() && amounts.observe(cell, line);
      oneDecimal |= allAmounts && ONE_DECIMAL.matcher(text).matches();
      twoDecimals |= allAmounts && TWO_DECIMALS.matcher(text).matches();
      if (allDates) {
        dates.observe(text, line);
        // With two digits for its year, a date in the future would land a century early.
        allDates =
            dates
                .read(text)
                .filter(date -> text.contains(Integer.toString(date.getYear())))
                .isPresent();
      }
    }

    UnaryOperator<Cell> conversion() {
      if (allDates && dates.doubt().isEmpty()) {
        return cell -> dates.read(cell.text()).map(Cell::of).orElse(cell);
      } else if (allAmounts && amounts.doubt().isEmpty() && !(oneDecimal && twoDecimals)) {
        return cell -> Optional.ofNullable(amounts.read(cell)).map(Cell::of).orElse(cell);
      }
      return cell -> cell;
    }
  }

  private final Map<Integer, Evidence> columns = new HashMap<>();

  /** The columns that are read as fields hold names and codes, and are left as they are. */
  public SheetTypes(
      MentionRows file, AmountColumn.@Nullable Mark mark, DateColumn.@Nullable Order order) {
    for (int column = 0; column < file.columns().size(); column++) {
      columns.put(column, new Evidence(mark, order));
    }
    file.type().fields().forEach(field -> file.columnsOf(field).forEach(columns::remove));
  }

  /** For each row that has a mention. */
  public void observe(Row row) {
    columns.forEach(
        (column, evidence) -> {
          Cell cell = row.cells().get(column);
          if (isText(cell)
              && (evidence.allAmounts || evidence.allDates)
              && !Placeholders.is(cell.text())) {
            evidence.observe(cell, row.line());
          }
        });
  }

  private static boolean isText(Cell cell) {
    return cell.kind() == Cell.Kind.TEXT && !cell.isBlank();
  }

  /** Once all rows were observed. The cells of a bad row may be out of place, and stay text. */
  public UnaryOperator<List<Cell>> conversion() {
    Map<Integer, UnaryOperator<Cell>> conversions = new HashMap<>();
    columns.forEach((column, evidence) -> conversions.put(column, evidence.conversion()));
    return cells -> {
      List<Cell> typed = new ArrayList<>(cells);
      conversions.forEach(
          (column, conversion) -> {
            if (isText(cells.get(column))) {
              typed.set(column, conversion.apply(cells.get(column)));
            }
          });
      return typed;
    };
  }
}
