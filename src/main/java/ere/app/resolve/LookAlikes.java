package ere.app.resolve;

import ere.domain.cluster.Clusters;
import ere.domain.compare.Evidence;
import ere.domain.text.IntPair;
import ere.domain.text.Longs;
import org.jspecify.annotations.Nullable;

/**
 * Counts the clusters whose names have the words that a mention shares with one of its candidates.
 * For one mention, in its turn.
 */
final class LookAlikes {
  private final Compared compared;
  private final Population population;
  private final Clusters clusters;

  /**
   * For each candidate but the mention's twin: its cluster, and the mention's words that it has.
   */
  private long @Nullable [] candidates;

  LookAlikes(Compared compared, Population population, Clusters clusters) {
    this.compared = compared;
    this.population = population;
    this.clusters = clusters;
  }

  /** Without the candidate's own cluster. */
  int besides(int cluster, Evidence candidate) {
    int shared = population.type().matcher().prior().pairedWords(candidate);
    int count = 0;
    int counted = Clusters.NONE;
    for (long other : candidates()) {
      int home = IntPair.high(other);
      if (home != cluster && home != counted && (IntPair.low(other) & shared) == shared) {
        counted = home;
        count++;
      }
    }
    return count;
  }

  /** By cluster. Most mentions never ask. */
  private long[] candidates() {
    if (candidates == null) {
      Longs all = new Longs(compared.candidates());
      for (long paired : compared.pairedWords(population.type().matcher().prior())) {
        int entry = IntPair.high(paired);

        // Each profile counts once, however often it was repeated.
        int[] holders = population.entries().holders(entry);
        if (entry != compared.turn.twin && holders.length > 0) {
          all.add(IntPair.of(clusters.of(holders[0]), IntPair.low(paired)));
        }
      }
      candidates = all.toArray();
    }
    return candidates;
  }
}
