package ere.app.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * What some rows of a file add up to.
 *
 * @param sums one for each {@link Sum}
 */
public record Totals(long rows, List<Total> sums) {
  public static final Totals NONE = new Totals(0, List.of());

  /**
   * @param unread how many cells hold text that is no amount
   */
  public record Total(BigDecimal amount, long unread) {
    private static final Total ZERO = new Total(BigDecimal.ZERO, 0);
  }

  /** Of rows that have no amounts. */
  public static Totals of(long rows) {
    return new Totals(rows, List.of());
  }

  static Totals of(Row row, List<Sum> sums) {
    List<Total> amounts = new ArrayList<>(sums.size());
    for (Sum sum : sums) {
      BigDecimal amount = sum.read(row);
      amounts.add(amount == null ? new Total(BigDecimal.ZERO, 1) : new Total(amount, 0));
    }
    return new Totals(1, amounts);
  }

  public Totals plus(Totals more) {
    return adding(more, 1);
  }

  public Totals minus(Totals part) {
    return adding(part, -1);
  }

  private Totals adding(Totals other, int sign) {
    List<Total> result = new ArrayList<>();
    for (int i = 0; i < Math.max(sums.size(), other.sums.size()); i++) {
      BigDecimal more = other.sum(i).amount();
      result.add(
          new Total(
              sum(i).amount().add(sign > 0 ? more : more.negate()),
              sum(i).unread() + sign * other.sum(i).unread()));
    }
    return rows + sign * other.rows == 0 ? NONE : new Totals(rows + sign * other.rows, result);
  }

  private Total sum(int position) {
    return position < sums.size() ? sums.get(position) : Total.ZERO;
  }

  /**
   * What is credited to the wrong name if two groups of rows are wrongly together or apart: the
   * smaller of their first sums. A group that has no row in the file is a stored one, whose name
   * the other would take.
   */
  public BigDecimal atStakeWith(Totals other) {
    BigDecimal own = sum(0).amount().abs();
    BigDecimal theirs = other.sum(0).amount().abs();
    return rows == 0 || other.rows == 0 ? own.max(theirs) : own.min(theirs);
  }
}
