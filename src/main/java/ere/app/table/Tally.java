package ere.app.table;

/**
 * Counts of rows.
 *
 * @param founded new mentions that started a cluster
 * @param joined new mentions that joined one
 */
public record Tally(long founded, long joined, long repeats, long bad) {
  public static final Tally NONE = new Tally(0, 0, 0, 0);

  public Tally plus(RowResult result) {
    if (!result.isResolved()) {
      return new Tally(founded, joined, repeats, bad + 1);
    } else if (result.repeat()) {
      return new Tally(founded, joined, repeats + 1, bad);
    }
    return result.placement().confidence() == 0
        ? new Tally(founded + 1, joined, repeats, bad)
        : new Tally(founded, joined + 1, repeats, bad);
  }

  public long rows() {
    return founded + joined + repeats + bad;
  }
}
