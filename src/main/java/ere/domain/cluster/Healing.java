package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Merges the clusters that one new mention matches strongly. The work for a mention is bounded, so
 * clusters that are too large to check or to move are left for a person to merge.
 */
public record Healing(Moves moves, Placing.Rules rules, PlacementRule rule, Scorer scorer) {

  private static final int MAX_CLUSTERS = 8;
  private static final int MAX_MOVED = 1_000;
  private static final int MAX_PAIRS = 2_048;

  /**
   * For the next mention, before it is placed, so that it is answered with the id that remains. A
   * mention that is vaguer than both of its matches, such as a bare acronym, shows nothing.
   *
   * @param saysMore whether a stored mention has more words than this one
   */
  public void bridge(List<Link> bestFirst, IntPredicate saysMore) {
    Clusters clusters = moves.clusters;
    Set<Integer> tried = new HashSet<>();
    for (int i = 1; i < bestFirst.size() && tried.size() < MAX_CLUSTERS; i++) {
      double score = bestFirst.get(i).probability();
      if (score < Math.max(rule.mergeThreshold(), rule.threshold())) {
        return;
      }
      int best = clusters.of(bestFirst.get(0).other());
      int other = clusters.of(bestFirst.get(i).other());
      if (other != best
          && tried.add(other)
          && !(saysMore.test(bestFirst.get(0).other())
              && saysMore.test(bestFirst.get(i).other()))) {
        int smaller = moves.smaller(best, other);
        int larger = smaller == best ? other : best;
        if (mayMerge(smaller, larger)) {
          moves.unite(smaller, larger, Reason.HEALED, score, score, clusters.mentionCount());
        }
      }
    }
  }

  private boolean mayMerge(int smaller, int larger) {
    Placements placements = moves.placements;
    Clusters clusters = moves.clusters;
    if (clusters.size(smaller) > MAX_MOVED
        || OneCountry.differ(placements.country(smaller), placements.country(larger))
        // Like a curator, a register has said which entities there are.
        || clusters.arrived(smaller).anyMatch(placements::isEnrolled)
        || placements.isEnrolled(clusters.founder(larger))) {
      return false;
    }
    int[] few = placements.representatives(smaller, MAX_MOVED);
    int most = MAX_PAIRS / Math.max(1, few.length);
    int[] many = placements.representatives(larger, most + 1);
    return many.length <= most
        && !scorer.contradict(few, many)
        && !rules.keepsOut(larger, clusters.members(smaller));
  }
}
