package ere.app.match;

import ere.app.resolve.Verdict;
import ere.domain.match.Reason;
import java.util.List;
import java.util.Optional;

/**
 * Who a question is.
 *
 * @param candidates the best first; only the first can be the match
 * @param warnings sentences on what was left out of the question; they quote none of it
 */
public record Answer(Verdict verdict, List<Candidate> candidates, List<String> warnings) {
  /**
   * @param score the probability that this entity is the one, given its rivals
   * @param reasons the words and fields that had a say
   */
  public record Candidate(Entity entity, double score, List<Reason> reasons) {}

  public Optional<Candidate> match() {
    return verdict == Verdict.MATCH ? Optional.of(candidates.get(0)) : Optional.empty();
  }

  /** The candidates that are not the match. */
  public List<Candidate> runnersUp() {
    return candidates.subList(verdict == Verdict.MATCH ? 1 : 0, candidates.size());
  }
}
