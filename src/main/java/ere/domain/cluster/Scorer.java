package ere.domain.cluster;

import java.util.List;

/** Scores stored mentions of one type anew, under the present model. */
public interface Scorer {
  /** The best first. */
  List<Link> links(int mention);

  /** Whether or not the pair passes blocking. */
  double probability(int mention, int other);

  boolean areTwins(int mention, int other);

  /** Whether a rule, such as that of different numbers, parts any of these from any of those. */
  boolean contradict(int[] mentions, int[] others);
}
