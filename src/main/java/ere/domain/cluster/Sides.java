package ere.domain.cluster;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Cuts a cluster in two: each undecided mention takes the side of its best match so far. */
public final class Sides {
  /** Of each kind of mention, since the work grows with the square. The rest stay. */
  static final int MAX_SCORED = 96;

  private final Scorer scorer;
  private final Set<Integer> leaving = new TreeSet<>();
  private final Map<Integer, Pull> undecided = new LinkedHashMap<>();

  private record Pull(double probability, boolean leaves) {}

  private Sides(Scorer scorer) {
    this.scorer = scorer;
  }

  /** Those of the undecided that leave. A tie stays. */
  public static Set<Integer> followers(
      IntStream leaving, IntStream staying, IntStream undecided, Scorer scorer) {
    Sides sides = new Sides(scorer);
    undecided
        .limit(MAX_SCORED)
        .forEach(mention -> sides.undecided.put(mention, new Pull(0, false)));
    staying.limit(MAX_SCORED).forEach(mention -> sides.pullTowards(mention, false));
    leaving.limit(MAX_SCORED).forEach(mention -> sides.pullTowards(mention, true));
    while (!sides.undecided.isEmpty()) {
      sides.settleSurest();
    }
    return sides.leaving;
  }

  private void settleSurest() {
    int mention =
        Collections.max(
                undecided.entrySet(),
                Comparator.comparingDouble(next -> next.getValue().probability()))
            .getKey();
    boolean leaves = requireNonNull(undecided.remove(mention)).leaves();
    if (leaves) {
      leaving.add(mention);
    }
    pullTowards(mention, leaves);
  }

  private void pullTowards(int settled, boolean leaves) {
    undecided.replaceAll(
        (mention, pull) -> {
          double probability = scorer.probability(mention, settled);
          return probability > pull.probability() ? new Pull(probability, leaves) : pull;
        });
  }
}
