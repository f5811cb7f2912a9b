package ere.app.result;

import ere.app.table.Cell;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A column whose amounts are added up for each cluster. */
public final class Sum {
  private final int column;
  private final String header;
  private final AmountColumn amounts;
  private long others;
  private long firstOtherLine;

  public Sum(int column, String header, AmountColumn.@Nullable Mark mark) {
    this.column = column;
    this.header = header.strip().replaceAll("\\s+", " ");
    this.amounts = new AmountColumn(mark);
  }

  public String header() {
    return header;
  }

  /** The currency that the amounts name, or nothing. */
  public String unit() {
    return amounts.unit();
  }

  /** For each row that has a mention, before any is added. */
  public void observe(Row row) {
    Cell cell = row.cells().get(column);
    // Accounts write a dash for nought.
    if (!amounts.observe(cell, row.line())
        && !cell.text().matches("[-–—\\p{Sc}\\p{Z}\\s]*")
        && others++ == 0) {
      firstOtherLine = row.line();
    }
  }

  /** Refuses a column that would give wrong totals, and says what they leave out. */
  public Optional<String> check() {
    Optional<String> doubt = amounts.doubt();
    if (doubt.isPresent() || (!amounts.hasAmounts() && others > 0)) {
      throw new InvalidInputException(
          OneLine.of(
              "--sum \"%s\": %s.".formatted(header, doubt.orElse("the column holds no amounts"))));
    }
    return others == 0
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "The totals of \"%s\" leave out %,d %s no amount, the first on line %d.",
                header,
                others,
                others == 1 ? "cell that holds" : "cells that hold",
                firstOtherLine));
  }

  BigDecimal amountIn(Row row) {
    return Objects.requireNonNullElse(amounts.read(row.cells().get(column)), BigDecimal.ZERO);
  }
}
