package ere.domain.cluster;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Takes a correction back. Its mentions return to the clusters that they came from, with the later
 * mentions that match them best. One that has been moved elsewhere since stays there.
 */
public final class Undoing {
  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final IntFunction<Scorer> scorerOf;

  private Undoing(Moves moves, IntFunction<Scorer> scorerOf) {
    this.moves = moves;
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.scorerOf = scorerOf;
  }

  /**
   * @param scorerOf the scorer for a mention's type
   * @throws InvalidInputException if that goes against a later correction, and is to be rolled back
   */
  public static void undo(int correction, Moves moves, IntFunction<Scorer> scorerOf) {
    Deque<List<Step>> lastFirst = new ArrayDeque<>();
    Step previous = null;
    for (Step step : moves.placements.steps(correction)) {
      if (previous == null || previous.from() != step.from() || previous.to() != step.to()) {
        lastFirst.push(new ArrayList<>());
      }
      lastFirst.element().add(step);
      previous = step;
    }
    Predicate<Bonds.Bond> isKept = bond -> CuratedGroups.isKept(bond, moves.clusters);
    List<Bonds.Bond> later =
        moves
            .placements
            .bonds()
            .all()
            .filter(bond -> bond.correction() > correction)
            .filter(isKept)
            .toList();
    lastFirst.forEach(new Undoing(moves.within(correction), scorerOf)::takeBack);
    OptionalInt broken =
        later.stream().filter(isKept.negate()).mapToInt(Bonds.Bond::correction).max();
    if (broken.isPresent()) {
      throw new InvalidInputException(
          "Correction %d builds on correction %d. Undo the later one first, or use ere split or ere merge."
              .formatted(broken.getAsInt(), correction));
    }
  }

  /** For steps that all went the same way. */
  private void takeBack(List<Step> steps) {
    Step first = steps.get(0);
    int present = clusters.continuation(first.to());
    int[] returning =
        steps.stream()
            .mapToInt(Step::mention)
            .filter(
                mention ->
                    first.from() != first.to()
                        && present != Clusters.NONE
                        && clusters.of(mention) == present)
            .sorted()
            .toArray();
    int founder = Clusters.NONE;
    int[] followers = {};
    if (returning.length > 0) {
      followers = followers(returning, present, first.afterMentions());
      founder =
          founderOnReturn(
              first,
              IntStream.concat(Arrays.stream(returning), Arrays.stream(followers))
                  .sorted()
                  .toArray());
    }
    for (int follower : Moves.newestFirst(followers)) {
      moves.record(follower, Reason.UNDONE, placements.placement(follower).in(founder), -1);
    }
    IntPredicate returns = Correction.in(returning);
    for (Step step : steps) {
      int mention = step.mention();
      if (clusters.of(mention) != Clusters.NONE) {
        Placement now = placements.placement(mention);
        boolean restored =
            returns.test(mention) || (step.from() == step.to() && clusters.of(mention) == present);
        Placement before = restored ? live(step.before()) : now;
        moves.record(
            mention, Reason.UNDONE, before.in(returns.test(mention) ? founder : now.founder()), -1);
      }
    }
  }

  private Placement live(Placement placement) {
    return placement.offering(
        placement.alternatives().stream()
            .filter(near -> clusters.bearing(near.founder()) != Clusters.NONE)
            .toList());
  }

  private int founderOnReturn(Step step, int[] members) {
    int present = clusters.of(members[0]);
    int origin = clusters.continuation(step.from());
    boolean takesAll = members.length == clusters.size(present);
    if (origin != Clusters.NONE
        && (origin != present || step.reason() != Reason.MERGED || takesAll)) {
      return clusters.founder(origin);
    }
    int former = clusters.founder(step.from());
    boolean stillFree =
        clusters.of(former) != Clusters.NONE && clusters.lastNamedAfter(former) == step.from();
    return stillFree ? former : moves.founderFor(members, Correction.in(members));
  }

  private int[] followers(int[] returning, int cluster, int firstLater) {
    IntPredicate returns = Correction.in(returning);
    int[] others = Arrays.stream(clusters.members(cluster)).filter(returns.negate()).toArray();
    IntPredicate cameLater = mention -> placements.firstNumber(mention) >= firstLater;
    if (Arrays.stream(others).allMatch(cameLater)) {
      return others;
    }
    int[] all = placements.representatives(cluster, Integer.MAX_VALUE);
    Set<Integer> following =
        Sides.followers(
            Arrays.stream(all).filter(returns),
            Arrays.stream(all).filter(cameLater.or(returns).negate()),
            Arrays.stream(all).filter(cameLater),
            scorerOf.apply(returning[0]));
    return Arrays.stream(all)
        .filter(next -> returns.test(next) || following.contains(next))
        .flatMap(next -> Arrays.stream(placements.twins(next)))
        .filter(cameLater)
        .sorted()
        .toArray();
  }
}
