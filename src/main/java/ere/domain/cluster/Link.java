package ere.domain.cluster;

import ere.domain.model.Model;
import java.util.Comparator;

/** A score against an earlier mention, with the level of each comparison. */
@SuppressWarnings("ArrayRecordComponent") // never compared, and made once a scored pair
public record Link(int other, double weight, byte[] levels) {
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
