package ere.app.table;

import ere.app.resolve.Outcome;
import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a row. Its cluster may yet merge into another: see {@link MovedMentions}.
 *
 * @param row without candidates, it has a {@link Row#problem} or {@link #isTotal}
 * @param id its mention's, if it was resolved
 * @param candidates the placement, then the near misses
 * @param guard whether the mention was known to be stored already
 * @param hadPlaceholder whether one of its values counted as missing
 * @param mention its number in the resolver, or -1 where that is not known
 */
public record RowResult(
    Row row,
    @Nullable MentionId id,
    List<Candidate> candidates,
    Outcome.Guard guard,
    boolean hadPlaceholder,
    int mention) {
  public RowResult(Row row, @Nullable MentionId id, List<Candidate> candidates) {
    this(row, id, candidates, Outcome.Guard.NEW, false, -1);
  }

  public static RowResult refused(Row row, String problem) {
    return of(new Row(row.line(), row.cells(), problem, null));
  }

  public static RowResult of(Row bad) {
    return new RowResult(bad, null, List.of());
  }

  /** The same for a row that has its cells. */
  public RowResult on(Row whole) {
    String problem = row.problem();
    return problem == null
        ? new RowResult(whole, id, candidates, guard, hadPlaceholder, mention)
        : refused(whole, problem);
  }

  public boolean isResolved() {
    return !candidates.isEmpty();
  }

  /** Whether it is one of the file's own totals, which are not for resolving. */
  public boolean isTotal() {
    return !isResolved() && row.problem() == null;
  }

  public Candidate placement() {
    return candidates.get(0);
  }
}
