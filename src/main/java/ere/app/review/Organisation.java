package ere.app.review;

import ere.app.table.Totals;
import ere.domain.match.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster of any type, with its spellings and why each is there.
 *
 * @param totals of all its rows, which may be more than those of the members that are listed
 * @param members those with its name first, and then the most frequent
 */
public record Organisation(String name, Totals totals, List<Member> members) {
  /**
   * @param side without rows if it is a stored mention that one of a file's matched
   * @param joinedTo the name of its best match; null for the member that came first
   * @param score 1 where a person decided it
   */
  public record Member(
      Doubt.Side side, @Nullable String joinedTo, double score, List<Reason> reasons) {
    /** With the rows of another too. */
    public Member plus(Member other) {
      Totals both = side.totals().plus(other.side.totals());
      return new Member(
          new Doubt.Side(
              side.number(),
              side.reference(),
              side.name(),
              side.fields(),
              both.rows(),
              both,
              side.key()),
          joinedTo,
          score,
          reasons);
    }
  }
}
