package ere.app.review;

import ere.app.table.Totals;
import java.util.Map;

/**
 * What a file's rows add up to.
 *
 * @param byMention each for the rows that are written as it is
 * @param whole whether all the rows are here, and not only those of the largest clusters
 */
public record Amounts(Map<Integer, Totals> byMention, boolean whole) {
  public static final Amounts NONE = new Amounts(Map.of(), true);

  /** A group that is not listed has no row in the file, or else may be too small to count. */
  Totals unlisted() {
    return whole ? Totals.NONE : Totals.of(1);
  }
}
