package ere.app.table;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A column whose amounts, or those in one currency, are added up for each cluster. */
public final class Sum {
  private final String header;
  private final String unit;
  private final Function<Row, FileAmounts> amounts;
  private final Predicate<Row> covers;

  Sum(String header, String unit, Function<Row, FileAmounts> amounts, Predicate<Row> covers) {
    this.header = header;
    this.unit = unit;
    this.amounts = amounts;
    this.covers = covers;
  }

  public String header() {
    return header;
  }

  /** The currency of its amounts, or nothing. */
  public String unit() {
    return unit;
  }

  /** Whether the row's amount is in this sum's currency. */
  boolean covers(Row row) {
    return covers.test(row);
  }

  Cell cell(Row row) {
    return amounts.apply(row).cell(row);
  }

  /** Null if the row's cell holds text that is no amount. */
  @Nullable BigDecimal read(Row row) {
    return covers(row) ? amounts.apply(row).read(row) : BigDecimal.ZERO;
  }

  BigDecimal amountIn(Row row) {
    return requireNonNullElse(read(row), BigDecimal.ZERO);
  }
}
