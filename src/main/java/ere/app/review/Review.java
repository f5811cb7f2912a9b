package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.review.Doubt.Kind;
import ere.app.table.Totals;
import ere.domain.cluster.Partition;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Ranks the questions that a person could be asked, by the money at stake and then by what an
 * answer is expected to gain. It keeps only the most telling, so its memory does not grow with the
 * store.
 */
public final class Review {

  /**
   * The rows that an answer would move.
   *
   * @param founder that of their cluster
   * @param part the founder again, or the oldest of those that would leave it
   */
  public record Group(int founder, int part, int rows, Totals totals) {}

  /**
   * Whether two mentions are one entity.
   *
   * @param other at first any member of its cluster, until the best match has been looked for
   * @param score the probability that the model gave them
   * @param doubt the chance that they are wrongly together, or wrongly apart
   */
  public record Case(
      Kind kind, int mention, int other, Group own, Group theirs, double score, double doubt) {
    public boolean isTogether() {
      return own.founder() == theirs.founder();
    }

    /**
     * In rows. Where groups of a and b rows are wrongly together or apart, each row of the first
     * has b / (a + b) of its company wrong, and each of the second a / (a + b).
     */
    public double gain() {
      return doubt * 2 * own.rows() * theirs.rows() / ((double) own.rows() + theirs.rows());
    }

    private double atStake() {
      return own.totals().atStakeWith(theirs.totals()).doubleValue();
    }

    /**
     * A cluster with many look-alikes takes only one place among the cases that are kept. Each part
     * that hangs on a weak join is a question of its own.
     */
    private int subject() {
      if (isTogether()) {
        return own.part();
      }
      int bySize = Integer.compare(own.rows(), theirs.rows());
      return bySize > 0 || (bySize == 0 && own.founder() < theirs.founder())
          ? own.founder()
          : theirs.founder();
    }
  }

  private static final Comparator<Case> WORTH_MOST =
      Comparator.comparingDouble((Case next) -> -next.atStake())
          .thenComparingDouble(next -> -next.gain());

  private static final Comparator<Case> MOST_TELLING =
      WORTH_MOST
          .thenComparing(Case::kind)
          .thenComparingInt(Case::mention)
          .thenComparingInt(Case::subject);

  /**
   * More are kept than are asked for, since most of a family and some on a closer look drop out.
   */
  private static final int KEPT_FOR_ONE = 4;

  private static final int KEPT_AT_LEAST = 1_000;

  private final int limit;
  private final Map<Kind, Ranking> rankings = new EnumMap<>(Kind.class);

  /** {@code limit} holds for each kind. */
  public Review(int limit) {
    this.limit = limit;
  }

  public void offer(Case found) {
    rankings
        .computeIfAbsent(found.kind(), kind -> new Ranking())
        .offer(found, Math.max(KEPT_AT_LEAST, KEPT_FOR_ONE * limit));
  }

  /** Those that are worth a closer look. */
  public List<Case> candidates() {
    return rankings.values().stream().flatMap(ranking -> ranking.kept.stream()).toList();
  }

  /**
   * The most telling first, and one for each family: the clusters that cases of one kind connect.
   * Its other cases mostly have the same answer, or are settled by this one.
   */
  public List<Case> choose(List<Case> examined) {
    Map<Kind, Partition<Integer>> families = new EnumMap<>(Kind.class);
    for (Case next : examined) {
      families
          .computeIfAbsent(next.kind(), kind -> new Partition<>())
          .join(next.own().founder(), next.theirs().founder());
    }
    Map<Kind, Set<Integer>> asked = new EnumMap<>(Kind.class);
    Set<Long> pairs = new HashSet<>();
    List<Case> chosen = new ArrayList<>();
    for (Case next : examined.stream().sorted(MOST_TELLING).toList()) {
      Set<Integer> ofKind = asked.computeIfAbsent(next.kind(), kind -> new HashSet<>());
      int family = requireNonNull(families.get(next.kind())).of(next.own().part());
      if (ofKind.size() < limit
          && !ofKind.contains(family)
          && pairs.add(IntPair.unordered(next.own().part(), next.theirs().part()))) {
        ofKind.add(family);
        chosen.add(next);
      }
    }
    return chosen;
  }

  private static final class Ranking {
    private final NavigableSet<Case> kept = new TreeSet<>(MOST_TELLING);
    private final Map<Integer, Case> bySubject = new HashMap<>();

    void offer(Case offered, int most) {
      if (kept.size() == most && WORTH_MOST.compare(offered, kept.last()) >= 0) {
        return;
      }
      Case former = bySubject.get(offered.subject());
      if (former != null) {
        if (WORTH_MOST.compare(offered, former) >= 0) {
          return;
        }
        kept.remove(former);
      }
      kept.add(offered);
      bySubject.put(offered.subject(), offered);
      if (kept.size() > most) {
        bySubject.remove(requireNonNull(kept.pollLast()).subject());
      }
    }
  }
}
