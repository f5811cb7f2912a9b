package ere.app.table;

import ere.app.resolve.Outcome;

/**
 * Counts of rows.
 *
 * @param founded new mentions that started a cluster
 * @param joined new mentions that joined one
 * @param repeats rows whose mention was stored already, even if they updated it
 * @param withPlaceholder resolved rows of which a value counted as missing
 */
public record RowCounts(long founded, long joined, long repeats, long bad, long withPlaceholder) {
  public static final RowCounts NONE = new RowCounts(0, 0, 0, 0, 0);

  public RowCounts plus(RowResult result) {
    long placeholders = withPlaceholder + (result.hadPlaceholder() ? 1 : 0);
    if (!result.isResolved()) {
      return new RowCounts(founded, joined, repeats, bad + 1, placeholders);
    } else if (result.guard() != Outcome.Guard.NEW) {
      return new RowCounts(founded, joined, repeats + 1, bad, placeholders);
    }
    return result.placement().confidence() == 0
        ? new RowCounts(founded + 1, joined, repeats, bad, placeholders)
        : new RowCounts(founded, joined + 1, repeats, bad, placeholders);
  }

  /** Once some of the clusters that were started have merged into others. */
  public RowCounts joining(long founders) {
    return new RowCounts(founded - founders, joined + founders, repeats, bad, withPlaceholder);
  }

  public long rows() {
    return founded + joined + repeats + bad;
  }
}
