package ere.domain.cluster;

import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import java.util.Comparator;

/** A score against an earlier mention, and what it rests on. */
public record Link(int other, double weight, Evidence evidence) {
  /** The best first; a tie goes to the earlier mention. */
  public static final Comparator<Link> BEST_FIRST =
      (a, b) ->
          a.weight == b.weight
              ? Integer.compare(a.other, b.other)
              : Double.compare(b.weight, a.weight);

  /** Short of 1, which only a curator gives. */
  public double probability() {
    return Math.min(Model.probability(weight), 1 - 1e-9);
  }
}
