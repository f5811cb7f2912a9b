package ere.app.table;

/**
 * Counts of rows.
 *
 * @param founded new mentions that started a cluster
 * @param joined new mentions that joined one
 */
public record RowCounts(long founded, long joined, long repeats, long bad) {
  public static final RowCounts NONE = new RowCounts(0, 0, 0, 0);

  public RowCounts plus(RowResult result) {
    if (!result.isResolved()) {
      return new RowCounts(founded, joined, repeats, bad + 1);
    } else if (result.repeat()) {
      return new RowCounts(founded, joined, repeats + 1, bad);
    }
    return result.placement().confidence() == 0
        ? new RowCounts(founded + 1, joined, repeats, bad)
        : new RowCounts(founded, joined + 1, repeats, bad);
  }

  public long rows() {
    return founded + joined + repeats + bad;
  }
}
