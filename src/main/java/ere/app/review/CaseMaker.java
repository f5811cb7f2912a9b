package ere.app.review;

import ere.app.review.Doubt.Kind;
import ere.app.review.Review.Case;
import ere.app.review.Review.Group;
import ere.app.table.Totals;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Scorer;
import ere.domain.cluster.Sides;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cases of a {@link Review} for one entity type: first roughly, from the scores that are
 * stored, and then for the few best by scoring their clusters anew.
 *
 * @param margin how far from the threshold a score may be; null for any that leaves a doubt
 */
record CaseMaker(
    Placements placements,
    Scorer scorer,
    Stakes stakes,
    double threshold,
    @Nullable Double margin) {
  /** A smaller chance of a mistake is not worth a person's time. */
  private static final double LEAST_DOUBT = 0.02;

  /** A vague mention matches two entities as well as it does two halves of one. */
  private static final double BRIDGES_RIGHT = 0.6;

  /** What is left of a doubt when other members of the two clusters contradict each other. */
  private static final double DESPITE_CONTRADICTION = 0.25;

  /** Of a cluster's distinct members, so many are searched for a mention's best match. */
  private static final int SEARCHED = 512;

  /** And so many are scored against each other. */
  private static final int CROSSED = 24;

  /** The cases in one mention's placement. */
  void find(int mention, Consumer<Case> found) {
    Placement placed = placements.placement(mention);
    if (placed.confidence() == 1 && isPlacedByHint(mention)) {
      return;
    }
    for (Placement.Alternative near : placed.alternatives()) {
      double score = near.score();
      int cluster = clusters().bearing(near.founder());
      boolean bridge = score >= threshold;
      if (cluster != Clusters.NONE && (bridge || isDoubtful(score, score))) {
        found.accept(
            new Case(
                bridge ? Kind.BRIDGE : Kind.NEAR_MISS,
                mention,
                near.founder(),
                whole(clusters().of(mention)),
                whole(cluster),
                score,
                bridge ? BRIDGES_RIGHT * score : score));
      }
    }
    double score = placed.similarity();
    int size = clusters().size(clusters().of(mention));
    if (score > 0 && placed.confidence() < 1 && size > 1 && isDoubtful(score, 1 - score)) {
      int rows = placements.twins(mention).length;
      if (rows < size && !new Constraints(placements).holds(mention)) {
        found.accept(cut(mention, placed.founder(), Set.of(mention), score, 1 - score));
      }
    }
  }

  /** A hint answers for all that the mention was offered, and a correction for one pair. */
  private boolean isPlacedByHint(int mention) {
    return new Constraints(placements).about(mention).noneMatch(said -> said.correction() > 0);
  }

  private boolean isDoubtful(double score, double doubt) {
    return margin == null ? doubt >= LEAST_DOUBT : Math.abs(score - threshold) <= margin;
  }

  /** A case of two mentions in different clusters. */
  Case between(Kind kind, int mention, int other, double score, double doubt) {
    return new Case(
        kind,
        mention,
        other,
        whole(clusters().of(mention)),
        whole(clusters().of(other)),
        score,
        doubt);
  }

  private Group whole(int cluster) {
    int founder = clusters().founder(cluster);
    return new Group(founder, founder, clusters().size(cluster), stakes.ofCluster(cluster));
  }

  /** A case of whether some members, each with its twins, should leave their cluster. */
  private Case cut(int mention, int other, Set<Integer> leaving, double score, double doubt) {
    Group all = whole(clusters().of(mention));
    int rows = 0;
    Totals totals = Totals.NONE;
    for (int leaves : leaving) {
      int[] twins = placements.twins(leaves);
      rows += twins.length;
      totals = totals.plus(stakes.ofTwins(twins[0]));
    }
    Group own = new Group(all.founder(), Collections.min(leaving), rows, totals);
    Group rest =
        new Group(all.founder(), all.part(), all.rows() - rows, all.totals().minus(totals));
    return new Case(Kind.WEAK_JOIN, mention, other, own, rest, score, doubt);
  }

  /** With the mention that really matched. Empty if no question is left. */
  Optional<Case> examine(Case rough) {
    int mention = rough.mention();
    int home = clusters().of(mention);
    int theirs = clusters().bearing(rough.theirs().founder());
    if (home == Clusters.NONE
        || theirs == Clusters.NONE
        || rough.isTogether() != (home == theirs)) {
      return Optional.empty();
    } else if (rough.kind() == Kind.SHARED_NUMBER || rough.kind() == Kind.TWO_NUMBERS) {
      return Optional.of(rough).filter(same -> clusters().of(rough.other()) == theirs);
    }
    return bestMatch(mention, theirs)
        .map(other -> home == theirs ? join(rough, other) : miss(rough, other, theirs))
        .filter(exact -> margin != null || exact.doubt() >= LEAST_DOUBT);
  }

  /** An earlier mention if there is one. Never a twin: nobody could tell the two apart. */
  private Optional<Integer> bestMatch(int mention, int cluster) {
    int[] members =
        IntStream.concat(
                IntStream.of(clusters().speaker(cluster)),
                Arrays.stream(placements.representatives(cluster, SEARCHED)))
            .distinct()
            .filter(member -> !scorer.areTwins(member, mention))
            .sorted()
            .toArray();
    Integer best = null;
    double bestScore = -1;
    for (int member : members) {
      if (member > mention && best != null && best < mention) {
        break;
      }
      double score = scorer.probability(mention, member);
      if (score > bestScore) {
        best = member;
        bestScore = score;
      }
    }
    return Optional.ofNullable(best);
  }

  private Case miss(Case rough, int other, int theirs) {
    int mention = rough.mention();
    boolean contradicted =
        scorer.contradict(
            placements.representatives(clusters().of(mention), CROSSED),
            placements.representatives(theirs, CROSSED));
    double doubt = rough.doubt() * (contradicted ? DESPITE_CONTRADICTION : 1);
    return between(rough.kind(), mention, other, rough.score(), doubt);
  }

  /** Later members may hang on the join, or tie its two sides together more firmly. */
  private Case join(Case rough, int other) {
    int mention = rough.mention();
    int home = clusters().of(mention);
    int[] rest =
        Arrays.stream(placements.representatives(home, CROSSED))
            .filter(next -> !scorer.areTwins(next, mention) && !scorer.areTwins(next, other))
            .toArray();
    Set<Integer> leaving = new TreeSet<>(Set.of(mention));
    leaving.addAll(
        Sides.followers(IntStream.of(mention), IntStream.of(other), Arrays.stream(rest), scorer));
    double firmest = rough.score();
    for (int leaves : leaving) {
      for (int stays : IntStream.concat(IntStream.of(other), Arrays.stream(rest)).toArray()) {
        if (!leaving.contains(stays) && (leaves != mention || stays != other)) {
          firmest = Math.max(firmest, scorer.probability(leaves, stays));
        }
      }
    }
    return cut(mention, other, leaving, rough.score(), 1 - firmest);
  }

  private Clusters clusters() {
    return placements.clusters();
  }
}
