package ere.domain.cluster;

import static java.util.Objects.requireNonNull;

import ere.domain.encoding.IntPair;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Finds the placements that a curator should look at, as the clusters stand now. A curated mention
 * is left out. It keeps only the most pressing cases, so its memory does not grow with the store.
 */
public final class Review {
  /** In the order of a report. */
  public enum Kind {
    /** The mention reaches the threshold with a second cluster too, so the two may be one. */
    BRIDGE,
    /** It joined, just above the threshold. */
    WEAK_JOIN,
    /** It stayed apart, just below the threshold. */
    NEAR_MISS
  }

  /**
   * Clusters are given as their founders' numbers.
   *
   * @param other the second cluster, or -1 for a weak join
   */
  public record Case(
      Kind kind, int mention, int founder, double score, int other, double otherScore) {}

  private final double margin;
  private final int limit;
  private final Map<Kind, Ranking> rankings = new EnumMap<>(Kind.class);

  /**
   * {@code margin} is how far from the threshold a score is doubtful; {@code limit} holds for each
   * kind.
   */
  public Review(double margin, int limit) {
    this.margin = margin;
    this.limit = limit;
  }

  public void judge(int mention, Placement placed, double threshold) {
    if (placed.confidence() == 1) {
      return;
    }
    int founder = placed.founder();
    double score = placed.similarity();
    for (Placement.Alternative near : placed.alternatives()) {
      if (near.founder() == founder) {
        continue;
      }
      if (near.score() >= threshold) {
        offer(
            new Case(Kind.BRIDGE, mention, founder, score, near.founder(), near.score()),
            -near.score());
      } else if (score == 0 && near.score() >= threshold - margin) {
        offer(
            new Case(Kind.NEAR_MISS, mention, founder, score, near.founder(), near.score()),
            threshold - near.score());
      }
    }
    if (founder != mention && score > 0 && score < threshold + margin) {
      offer(new Case(Kind.WEAK_JOIN, mention, founder, score, -1, 0), score - threshold);
    }
  }

  private void offer(Case found, double rank) {
    // Many mentions may bridge the same two clusters; the strongest speaks for them.
    long subject =
        found.kind() == Kind.WEAK_JOIN
            ? found.mention()
            : IntPair.of(
                Math.min(found.founder(), found.other()), Math.max(found.founder(), found.other()));
    rankings
        .computeIfAbsent(found.kind(), kind -> new Ranking())
        .offer(new Ranked(rank, subject, found), limit);
  }

  /** Kind by kind: bridges strongest first, and the others nearest to the threshold first. */
  public List<Case> cases() {
    return rankings.values().stream()
        .flatMap(ranking -> ranking.kept.stream())
        .map(Ranked::found)
        .toList();
  }

  private record Ranked(double rank, long subject, Case found) {}

  private static final class Ranking {
    private final NavigableSet<Ranked> kept =
        new TreeSet<>(Comparator.comparingDouble(Ranked::rank).thenComparingLong(Ranked::subject));
    private final Map<Long, Ranked> bySubject = new HashMap<>();

    void offer(Ranked offered, int limit) {
      Ranked former = bySubject.get(offered.subject());
      if (former != null) {
        if (former.rank() <= offered.rank()) {
          return;
        }
        kept.remove(former);
      }
      kept.add(offered);
      bySubject.put(offered.subject(), offered);
      if (kept.size() > limit) {
        bySubject.remove(requireNonNull(kept.pollLast()).subject());
      }
    }
  }
}
