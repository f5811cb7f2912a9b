package ere.domain.cluster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Where a mention goes, given its links.
 *
 * @param threshold the probability needed to join a cluster
 * @param mergeThreshold the probability with which a mention must match two clusters for them to
 *     merge; 1 for never
 * @param topN the most clusters in an answer
 */
public record PlacementRule(double threshold, double mergeThreshold, int topN) {
  /**
   * Each cluster's best score, the best first. One more than an answer holds, in case one drops
   * out.
   */
  public List<Placement.Alternative> rank(List<Link> bestFirst, Clusters clusters) {
    List<Placement.Alternative> best = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < bestFirst.size() && best.size() <= topN; i++) {
      Link link = bestFirst.get(i);
      int founder = clusters.founderOf(link.other());
      if (seen.add(founder)) {
        best.add(new Placement.Alternative(founder, link.probability()));
      }
    }
    return best;
  }

  private boolean joins(List<Placement.Alternative> ranked) {
    return !ranked.isEmpty() && ranked.get(0).score() >= threshold;
  }

  /** Joins the best of the ranked clusters if it reaches the threshold, else founds one. */
  public Placement place(int mention, List<Placement.Alternative> ranked) {
    if (joins(ranked)) {
      Placement.Alternative best = ranked.get(0);
      return new Placement(
          best.founder(),
          best.score(),
          best.score(),
          ranked.subList(1, Math.min(ranked.size(), topN)));
    }
    return new Placement(mention, 0, 0, ranked.subList(0, Math.min(ranked.size(), topN - 1)));
  }

  /** The placement that a curator asked for, with the other ranked clusters as near misses. */
  public Placement curated(int founder, double similarity, List<Placement.Alternative> ranked) {
    return new Placement(
        founder,
        1,
        similarity,
        ranked.stream().filter(near -> near.founder() != founder).limit(topN - 1L).toList());
  }
}
