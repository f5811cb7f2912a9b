package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.domain.cluster.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the decisions that cost the most: each one that first took an entity into a cluster. */
final class Mistakes {
  private static final int SHOWN = 25;

  /** The rows of one entity in one cluster. */
  private record Part(int entity, int founder) {}

  private record Costed(Trial.Observed row, int earlier, long pairs, @Nullable Link link) {
    double weight() {
      return link == null ? Double.NEGATIVE_INFINITY : link.weight();
    }
  }

  private final List<Costed> wrongMerges = new ArrayList<>();
  private final List<Costed> misses = new ArrayList<>();

  private final Trial trial;

  Mistakes(Trial trial, List<Trial.Observed> labelled) {
    this.trial = trial;

    Map<Part, Long> sizes = new LinkedHashMap<>();
    List<Trial.Observed> firsts = new ArrayList<>();
    for (Trial.Observed row : labelled) {
      if (sizes.merge(new Part(row.entity(), row.founder()), 1L, Long::sum) == 1) {
        firsts.add(row);
      }
    }
    // Each wrong pair is charged once, to the later of its two parts.
    long[] inCluster = new long[trial.rows.size()];
    long[] ofEntity = new long[trial.rows.size()];
    for (Trial.Observed row : firsts) {
      long size = requireNonNull(sizes.get(new Part(row.entity(), row.founder())));
      Link best = row.best();
      if (inCluster[row.founder()] > 0 && best != null) {
        wrongMerges.add(new Costed(row, best.other(), size * inCluster[row.founder()], best));
      }
      Link right = row.bestRight();
      if (ofEntity[row.entity()] > 0) {
        misses.add(
            new Costed(
                row,
                right == null ? row.previous() : right.other(),
                size * ofEntity[row.entity()],
                right));
      }
      inCluster[row.founder()] += size;
      ofEntity[row.entity()] += size;
    }
  }

  /** Of equal cost, the surest comes first. */
  List<Mistake> wrongMerges() {
    return worst(wrongMerges, Comparator.comparingDouble(Costed::weight).reversed());
  }

  /** Of equal cost, the furthest from a match comes first. */
  List<Mistake> misses() {
    return worst(misses, Comparator.comparingDouble(Costed::weight));
  }

  private List<Mistake> worst(List<Costed> all, Comparator<Costed> ties) {
    return all.stream()
        .sorted(Comparator.comparingLong(Costed::pairs).reversed().thenComparing(ties))
        .limit(SHOWN)
        .map(
            one ->
                new Mistake(
                    one.row().number(),
                    one.earlier(),
                    one.pairs(),
                    one.link(),
                    trial.reasons(one.row().number(), one.link()),
                    one.row().reachable()))
        .toList();
  }
}
