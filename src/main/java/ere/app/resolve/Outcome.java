package ere.app.resolve;

import ere.domain.cluster.Candidate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of a mention.
 *
 * @param mention its number in the store, or -1 where that was not looked up
 * @param candidates the placement, then the near misses; none for a refusal
 * @param scoring how a new mention was scored
 */
public record Outcome(
    Guard guard, int mention, List<Candidate> candidates, @Nullable Scoring scoring) {
  public static final String COLLIDES =
      "another mention has the same id, since an id is the hash of source_id, request_id and entity_type with nothing between them";

  public enum Guard {
    NEW,
    IDEMPOTENT,
    CONFLICT,
    /** Another triad gives the same id, and is stored under it. */
    COLLISION,
    /** Its new values replaced the stored ones, as a file's row can ask. */
    UPDATED,
    /** A file's row whose mention was erased, or a request that was made before that. */
    ERASED
  }

  /** The best score is 0 when there was no link. Durations are in nanoseconds. */
  public record Scoring(
      int links,
      double bestScore,
      boolean joined,
      boolean shortlistCut,
      int pairs,
      long scoreNanos,
      long clusterNanos) {}

  public Candidate placement() {
    return candidates.get(0);
  }
}
