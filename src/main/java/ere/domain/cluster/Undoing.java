package ere.domain.cluster;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements.Step;
import ere.domain.cluster.Statement.Kind;
import ere.domain.cluster.Statements.Said;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a correction back. Its mentions return to the clusters that they came from, with the later
 * mentions that match them best, except where a statement that is still in force is against that.
 */
public final class Undoing {
  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final Constraints constraints;
  private final IntFunction<Scorer> scorerOf;

  /**
   * A return restores what held before, so only the statements after this one can be against it.
   */
  private final int settled;

  private int held;

  /** {@code scorerOf} gives the scorer for a mention's type. */
  public Undoing(int correction, Moves moves, IntFunction<Scorer> scorerOf) {
    this.moves = moves.within(correction);
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.constraints = new Constraints(placements);
    this.scorerOf = scorerOf;
    Statements statements = placements.statements();
    int first = statements.firstOf(correction);
    // What held before may itself have been undone since, which brings older statements back.
    settled =
        IntStream.range(1, correction).anyMatch(older -> statements.undoneBy(older) > first)
            ? 0
            : first;
  }

  /**
   * @return how many mentions another statement holds where the correction put them
   * @throws InvalidInputException if that is a later correction's, and all is to be rolled back
   */
  public int run() {
    Deque<List<Step>> lastFirst = new ArrayDeque<>();
    Step previous = null;
    for (Step step : placements.steps(moves.correction)) {
      if (previous == null
          || previous.from() != step.from()
          || previous.to() != step.to()
          || previous.reason() != step.reason()) {
        lastFirst.push(new ArrayList<>());
      }
      lastFirst.element().add(step);
      previous = step;
    }
    moves.say(Kind.UNDONE, -1, -1);
    lastFirst.forEach(this::takeBack);
    return held;
  }

  /** For steps that all went the same way. */
  private void takeBack(List<Step> steps) {
    Step first = steps.get(0);
    int target = clusters.continuation(first.to());
    if (first.reason() == Reason.FOLLOWED) {
      int former = first.other();
      if (target == first.to()
          && clusters.of(former) != Clusters.NONE
          && clusters.bearing(former) == Clusters.NONE) {
        moves.rename(Arrays.stream(clusters.members(target)), clusters.founder(target), former);
      }
      return;
    }
    // A rebuild may have taken a merged group elsewhere, since it had to keep that together.
    steps.stream()
        .filter(step -> clusters.of(step.mention()) != Clusters.NONE)
        .filter(
            step ->
                clusters.of(step.mention()) == target
                    || (step.reason() == Reason.MERGED
                        && placements
                            .statements()
                            .naming(step.mention())
                            .allMatch(
                                said ->
                                    said.number()
                                        < placements.statements().firstOf(moves.correction))))
        .collect(
            Collectors.groupingBy(
                step -> clusters.of(step.mention()),
                () ->
                    new TreeMap<>(
                        Comparator.comparing((Integer cluster) -> cluster != target)
                            .thenComparing(cluster -> cluster)),
                Collectors.toList()))
        .forEach((present, part) -> takeBack(part, present, present == target));
  }

  private void takeBack(List<Step> steps, int present, boolean whereItPutThem) {
    Step first = steps.get(0);
    int founder = clusters.founder(present);
    if (first.from() != first.to()) {
      int[] returning = steps.stream().mapToInt(Step::mention).sorted().toArray();
      int[] followers = followers(returning, present, first.afterMentions());
      int[] all =
          IntStream.concat(Arrays.stream(returning), Arrays.stream(followers)).sorted().toArray();
      int against =
          against(all, present, clusters.continuation(first.from()), first).max().orElse(-1);
      if (against > moves.correction && whereItPutThem) {
        throw new InvalidInputException(
            "Correction %d builds on correction %d. Undo the later one first, or use ere split or ere merge."
                .formatted(against, moves.correction));
      } else if (against >= 0) {
        held += whereItPutThem ? returning.length : 0;
        return;
      }
      founder = founderOnReturn(first, all);
      for (int follower : Moves.newestFirst(followers)) {
        moves.record(follower, Reason.UNDONE, placements.placement(follower).in(founder), -1);
      }
    }
    for (Step step : steps) {
      if (step.from() != step.to() || !constraints.holds(step.mention())) {
        moves.record(step.mention(), Reason.UNDONE, live(step.before()).in(founder), -1);
      }
    }
  }

  /** The corrections, and 0 for hints, whose statements a return would break. */
  private IntStream against(int[] returning, int present, int origin, Step step) {
    if (origin == present && step.reason() != Reason.MERGED) {
      return IntStream.empty();
    }
    IntStream left = clusters.arrived(present).filter(Correction.in(returning).negate());
    IntStream met =
        origin == Clusters.NONE || origin == present ? IntStream.empty() : clusters.arrived(origin);
    return Stream.concat(
            constraints.standing(Arrays.stream(returning), left, true),
            constraints.standing(Arrays.stream(returning), met, false))
        .filter(said -> said.number() > settled)
        .mapToInt(Said::correction);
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
