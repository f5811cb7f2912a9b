package ere.domain.cluster;

import java.util.List;

/** Scores stored mentions of one type anew, under the present model. */
public interface Scorer {
  /** The best first. */
  List<Link> links(int mention);

  /** Whether or not the pair passes blocking. */
  double probability(int mention, int other);

  boolean areTwins(int mention, int other);

  /**
   * Whether two groups of mentions have different numbers or legal forms, or only addresses that
   * contradict.
   */
  boolean contradict(int[] mentions, int[] others);
}
