package ere.domain.cluster;

import static ere.domain.cluster.Clusters.NONE;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placements.Step;
import ere.domain.cluster.Statement.Kind;
import ere.domain.cluster.Statements.Said;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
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
  private final Statements statements;
  private final IntFunction<Scorer> scorerOf;
  private final boolean inOrder;

  /** The places of others' statements. Most of a long sheet has been in none of them. */
  private final Set<Integer> spokenOf = new HashSet<>();

  /** The moves of the later corrections that are in force, by the cluster that they left. */
  private final Map<Integer, List<LaterStep>> laterByOrigin = new HashMap<>();

  private int held;

  private record LaterStep(int correction, Step step) {}

  /** {@code scorerOf} gives the scorer for a mention's type. */
  public Undoing(int correction, Moves moves, IntFunction<Scorer> scorerOf) {
    this.moves = moves.within(correction);
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.statements = placements.statements();
    this.scorerOf = scorerOf;
    int first = statements.firstOf(correction);
    inOrder = IntStream.range(1, correction).allMatch(older -> statements.undoneBy(older) < first);
    statements
        .all()
        .filter(said -> said.correction() != correction)
        .forEach(said -> Collections.addAll(spokenOf, said.place(), said.otherPlace()));
    for (int later = correction + 1; later <= statements.correctionCount(); later++) {
      for (Step step : statements.isUndone(later) ? List.<Step>of() : placements.steps(later)) {
        if (step.from() != step.to()) {
          laterByOrigin
              .computeIfAbsent(step.from(), any -> new ArrayList<>())
              .add(new LaterStep(later, step));
        }
      }
    }
  }

  /**
   * @return how many mentions another statement holds where the correction put them
   * @throws InvalidInputException if that is a later correction's, and all is to be rolled back
   */
  public int run() {
    Deque<List<Step>> lastFirst = new ArrayDeque<>();
    for (Step step : placements.steps(moves.correction)) {
      if (lastFirst.isEmpty() || !step.goesAs(lastFirst.element().get(0))) {
        lastFirst.push(new ArrayList<>());
      }
      lastFirst.element().add(step);
    }
    lastFirst.forEach(this::requireNotReversed);
    lastFirst.forEach(this::takeBack);
    moves.say(Kind.UNDONE, -1, -1);
    return held;
  }

  /** To undo a later correction that has reversed these steps would make them again. */
  private void requireNotReversed(List<Step> steps) {
    Step first = steps.get(0);
    if (first.from() == first.to()) {
      return;
    }
    List<LaterStep> since =
        Stream.of(first.from(), first.to())
            .flatMap(cluster -> laterByOrigin.getOrDefault(cluster, List.of()).stream())
            .toList();
    Set<Integer> moved = steps.stream().map(Step::mention).collect(Collectors.toSet());
    boolean onlyTheyAreLeft = within(first.to(), steps).size() == clusters.size(first.to());
    for (LaterStep later : since) {
      Step step = later.step();
      boolean parted =
          first.reason() == Reason.MERGED
              && step.reason() == Reason.SPLIT
              && step.from() == first.to()
              && (onlyTheyAreLeft || moved.contains(step.mention()));
      boolean rejoined =
          first.reason() == Reason.SPLIT
              && step.reason() == Reason.MERGED
              && (step.to() == first.from() || step.to() == first.to());
      if (parted || rejoined) {
        throw builtOnBy(later.correction());
      }
    }
  }

  private InvalidInputException builtOnBy(int later) {
    return new InvalidInputException(
        "Correction %d builds on correction %d. Undo the later one first, or use ere split or ere merge."
            .formatted(later, moves.correction));
  }

  /** For steps that all went the same way. */
  private void takeBack(List<Step> steps) {
    Step first = steps.get(0);
    int target = clusters.continuation(first.to());
    if (first.reason() == Reason.FOLLOWED) {
      boolean free = clusters.of(first.other()) != NONE && clusters.bearing(first.other()) == NONE;
      if (free && target == first.to()) {
        moves.rename(clusters.members(target), clusters.founder(target), first.other());
      }
      return;
    }
    // A rebuild may have taken a merged group elsewhere, since it had to keep that together.
    boolean left = first.reason() == Reason.MERGED && within(target, steps).isEmpty();
    int present = left ? clusters.of(first.other()) : target;
    List<Step> there = within(present, steps);
    int founder = there.isEmpty() ? NONE : returnFrom(present, there);
    for (Step step : founder == NONE ? List.<Step>of() : there) {
      if (step.from() != step.to() || statements.naming(step.mention()).noneMatch(this::isLater)) {
        moves.record(step.mention(), Reason.UNDONE, live(step.before()).in(founder), -1);
      }
    }
  }

  private List<Step> within(int cluster, List<Step> steps) {
    return steps.stream()
        .filter(step -> cluster != NONE && clusters.of(step.mention()) == cluster)
        .toList();
  }

  /** Sends the followers ahead. Gives the founder to return to, or none if they have to stay. */
  private int returnFrom(int present, List<Step> steps) {
    Step first = steps.get(0);
    int origin = clusters.continuation(first.from());
    if (first.from() == first.to() || (origin == present && first.reason() != Reason.MERGED)) {
      return clusters.founder(present);
    }
    int[] returning = steps.stream().mapToInt(Step::mention).sorted().toArray();
    int[] followers = followers(returning, present, first.afterMentions());
    int[] all =
        IntStream.concat(Arrays.stream(returning), Arrays.stream(followers)).sorted().toArray();
    int target = origin == present ? NONE : origin;
    int against =
        Stream.concat(
                against(all, present, target),
                first.reason() == Reason.SPLIT ? acceptances(all, present) : Stream.empty())
            .mapToInt(Said::correction)
            .max()
            .orElse(-1);
    if (against > moves.correction) {
      throw builtOnBy(against);
    } else if (against >= 0) {
      held += returning.length;
      return NONE;
    }
    int former = clusters.founder(first.from());
    boolean stillFree =
        clusters.of(former) != NONE && clusters.lastNamedAfter(former) == first.from();
    int founder =
        target != NONE || (origin != NONE && all.length == clusters.size(present))
            ? clusters.founder(origin)
            : stillFree ? former : moves.founderFor(all, Correction.in(all));
    for (int follower : Moves.newestFirst(followers)) {
      moves.record(follower, Reason.UNDONE, placements.placement(follower).in(founder), -1);
    }
    return founder;
  }

  /**
   * Two mentions that the correction spoke of go back to how they were, whatever was said before.
   * If an older one has been undone since, how they were counts for nothing.
   */
  private Stream<Said> against(int[] returning, int present, int target) {
    if (Arrays.stream(returning)
        .mapToObj(statements::stays)
        .flatMap(List::stream)
        .noneMatch(stay -> spokenOf.contains(stay.place()))) {
      return Stream.empty();
    }
    Constraints words = new Constraints(placements);
    Predicate<Said> counts = said -> inOrder || said.correction() != moves.correction;
    IntStream left = clusters.arrived(present).filter(Correction.in(returning).negate());
    IntStream met = target == NONE ? IntStream.empty() : clusters.arrived(target);
    return Stream.concat(
            words.latest(returning, left, counts).filter(said -> said.kind().isTogether()),
            words.latest(returning, met, counts).filter(said -> !said.kind().isTogether()))
        .filter(said -> said.correction() != moves.correction);
  }

  /** To accept where a split put a mention confirms the split, though it parts no pair. */
  private Stream<Said> acceptances(int[] mentions, int present) {
    return Arrays.stream(mentions)
        .boxed()
        .flatMap(statements::naming)
        .filter(said -> said.kind() == Kind.ACCEPTED && isLater(said))
        .filter(said -> clusters.continuation(said.place()) == present);
  }

  private boolean isLater(Said said) {
    return said.number() > statements.firstOf(moves.correction)
        && said.correction() != moves.correction;
  }

  private Placement live(Placement placement) {
    return placement.offering(
        placement.alternatives().stream()
            .filter(near -> clusters.bearing(near.founder()) != NONE)
            .toList());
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
