package ere.app.table;

import static java.util.Objects.requireNonNull;

import ere.app.table.AmountColumn.Mark;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column whose amounts, or those in one currency, are added up for each cluster. */
public final class Sum {
  /** Accounts write a dash for nought. */
  private static final Pattern NOUGHT = Pattern.compile("[-–—\\p{Sc}\\p{Z}\\s]*");

  private final MentionRows file;
  private final int column;
  private final String header;
  private final Predicate<Row> counts;
  private final AmountColumn amounts;

  /** For each decimal mark, since the column's is known only after its last row. */
  private final Map<Mark, TotalRows> totalRows =
      Map.of(Mark.POINT, new TotalRows(), Mark.COMMA, new TotalRows());

  private long others;
  private long firstOtherLine;

  private Sum(
      MentionRows file, int column, @Nullable Mark mark, String suffix, Predicate<Row> counts) {
    this.file = file;
    this.column = column;
    this.header =
        (file.columns().get(column).name() + " " + suffix).strip().replaceAll("\\s+", " ");
    this.counts = counts;
    this.amounts = new AmountColumn(mark);
  }

  /** One sum, or one for each currency if another column gives the amounts several. */
  public static List<Sum> of(MentionRows file, int column, @Nullable Mark mark) {
    CurrencyColumn found = CurrencyColumn.dividing(file, column).orElse(null);
    if (found == null) {
      return List.of(new Sum(file, column, mark, "", row -> true));
    }
    List<Sum> sums = new ArrayList<>();
    for (String code : found.currencies()) {
      String suffix = code.isEmpty() ? "(no currency)" : "(" + code + ")";
      sums.add(new Sum(file, column, mark, suffix, row -> found.of(row).equals(code)));
    }
    return sums;
  }

  public String header() {
    return header;
  }

  /** The currency that the amounts name, or nothing. */
  public String unit() {
    return amounts.unit();
  }

  /** For each row that has a mention, in the file's order, before any is added. */
  public void observe(Row row) {
    if (!counts.test(row)) {
      return;
    }
    Cell cell = row.cells().get(column);
    if (amounts.observe(cell, row.line())) {
      totalRows.forEach(
          (mark, totals) -> totals.observe(row.line(), amountIn(row, mark), () -> nameIn(row)));
    } else if (!NOUGHT.matcher(cell.text()).matches() && others++ == 0) {
      firstOtherLine = row.line();
    }
  }

  private String nameIn(Row row) {
    List<String> naming = file.type().nameFields();
    return file.valuesOf(row, naming).name(naming);
  }

  /** Refuses a column that would give wrong totals, and says what they leave out. */
  public Optional<String> check() {
    Optional<String> doubt = amounts.doubt();
    if (doubt.isPresent() || (!amounts.hasAmounts() && others > 0)) {
      throw new InvalidInputException(
          OneLine.of(
              "--sum \"%s\": %s.".formatted(header, doubt.orElse("the column holds no amounts"))));
    }
    List<String> leftOut = new ArrayList<>();
    if (others > 0) {
      leftOut.add(
          some(others, "cell that holds no amount", "cells that hold no amount", firstOtherLine));
    }
    TotalRows totals = totalRows();
    if (totals.count() > 0) {
      leftOut.add(
          some(
              totals.count(),
              "row that adds up those above it",
              "rows that add up those above them",
              totals.firstLine()));
    }
    return leftOut.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The totals of \"%s\" leave out %s.".formatted(header, String.join(", and ", leftOut)));
  }

  private static String some(long count, String one, String many, long line) {
    return String.format(
        Locale.ROOT, "%,d %s, the first on line %d", count, count == 1 ? one : many, line);
  }

  private TotalRows totalRows() {
    return requireNonNull(totalRows.get(amounts.mark()));
  }

  /** Whether this line is one of the file's own totals. */
  boolean isTotal(long line) {
    return totalRows().has(line);
  }

  BigDecimal amountIn(Row row) {
    return counts.test(row) && !isTotal(row.line())
        ? amountIn(row, amounts.mark())
        : BigDecimal.ZERO;
  }

  private BigDecimal amountIn(Row row, Mark mark) {
    return Objects.requireNonNullElse(
        AmountColumn.read(row.cells().get(column), mark), BigDecimal.ZERO);
  }
}
