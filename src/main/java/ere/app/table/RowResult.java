package ere.app.table;

import ere.domain.cluster.Candidate;
import java.util.List;

/**
 * What became of a row.
 *
 * @param row with a {@link Row#problem} exactly when there are no candidates
 * @param candidates the placement, then the near misses
 * @param repeat whether the mention was known to be stored already
 * @param hadPlaceholder whether one of its values counted as missing
 * @param mention its number in the resolver, or -1 where that is not known
 */
public record RowResult(
    Row row, List<Candidate> candidates, boolean repeat, boolean hadPlaceholder, int mention) {
  public RowResult(Row row, List<Candidate> candidates, boolean repeat) {
    this(row, candidates, repeat, false, -1);
  }

  public static RowResult refused(Row row, String problem) {
    return new RowResult(new Row(row.line(), row.cells(), problem, null), List.of(), false);
  }

  public static RowResult of(Row bad) {
    return new RowResult(bad, List.of(), false);
  }

  public boolean isResolved() {
    return !candidates.isEmpty();
  }

  public Candidate placement() {
    return candidates.get(0);
  }
}
