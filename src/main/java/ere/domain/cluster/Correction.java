package ere.domain.cluster;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Decision.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One correction by an operator: what one command merges and splits, which is undone as a whole.
 */
public final class Correction {
  private final int number;
  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final Constraints constraints;
  private final PlacementRule rule;
  private final Scorer scorer;

  /** Every mention that it is given must be of the rule's and the scorer's type. */
  public Correction(int number, Moves moves, PlacementRule rule, Scorer scorer) {
    this.number = number;
    this.moves = moves.within(number);
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.constraints = new Constraints(placements);
    this.rule = rule;
    this.scorer = scorer;
  }

  /** Two mentions are one entity, and so are their whole clusters. */
  public void same(int mention, int other) {
    int home = clusters.of(mention);
    if (home != clusters.of(other)) {
      moves.unite(
          home,
          clusters.of(other),
          Reason.MERGED,
          1,
          scorer.probability(mention, other),
          kept -> kept == home ? mention : other);
    } else if (mention != other && !areBound(mention, other, true)) {
      Placement was = placements.placement(mention);
      moves.record(mention, Reason.MERGED, was.scored(1, was.similarity()), other);
    }
  }

  /**
   * Two mentions are different entities. If they share a cluster, it is cut between them.
   *
   * @throws InvalidInputException if they are twins in one cluster, which no later row could follow
   */
  public void different(int mention, int other) {
    different(mention, other, List::of);
  }

  /**
   * The same, with a cut that parts no mention from its companions.
   *
   * @param companions gives a mention and those that were said to be the same
   */
  public void different(int mention, int other, IntFunction<List<Integer>> companions) {
    int home = clusters.of(mention);
    if (home == clusters.of(other)) {
      if (scorer.areTwins(mention, other)) {
        throw new InvalidInputException(
            "The two mentions are identical once normalised, so they cannot be parted.");
      }
      IntFunction<IntStream> said = one -> companions.apply(one).stream().mapToInt(next -> next);
      IntFunction<IntStream> saidOrTied = one -> IntStream.concat(said.apply(one), tiedBefore(one));
      // Earlier decisions hold, unless they are what puts the two together.
      boolean overrules = in(withTwins(party(IntStream.of(mention), saidOrTied))).test(other);
      int[] side = side(mention, other, overrules ? said : saidOrTied);
      if (2 * side.length <= clusters.size(home)) {
        takeOut(side, Set.of(oldestTwin(mention)), in(side));
      } else {
        int[] rest = Arrays.stream(clusters.members(home)).filter(in(side).negate()).toArray();
        takeOut(rest, Set.of(oldestTwin(other)), in(rest));
      }
    }
    if (!areBound(mention, other, false)) {
      moves.record(mention, Reason.PARTED, placements.placement(mention), other);
    }
  }

  /** The members that go with the first of two, between which their cluster is cut. */
  private int[] side(int mention, int other, IntFunction<IntStream> companions) {
    int[] own = party(IntStream.of(mention), companions).toArray();
    int[] theirs = party(IntStream.of(other), companions).toArray();
    IntPredicate decided =
        in(withTwins(IntStream.concat(Arrays.stream(own), Arrays.stream(theirs))));
    int[] all = placements.representatives(clusters.of(mention), Sides.MAX_SCORED);
    Set<Integer> followers =
        Sides.followers(
            Arrays.stream(own),
            Arrays.stream(theirs),
            Arrays.stream(all).filter(decided.negate()),
            scorer);
    return withTwins(
        party(
            IntStream.concat(IntStream.of(mention), followers.stream().mapToInt(next -> next)),
            companions));
  }

  /**
   * Some mentions, and all in their cluster that must stay with them: one for each set of twins.
   */
  private IntStream party(IntStream mentions, IntFunction<IntStream> companions) {
    IntStream.Builder party = IntStream.builder();
    Set<Integer> seen = new HashSet<>();
    Deque<Integer> waiting = mentions.boxed().collect(Collectors.toCollection(ArrayDeque::new));
    while (!waiting.isEmpty()) {
      int next = waiting.remove();
      if (!seen.contains(next)) {
        party.add(next);
        Arrays.stream(placements.twins(next))
            .filter(seen::add)
            .flatMap(companions)
            .filter(companion -> clusters.of(companion) == clusters.of(next))
            .forEach(waiting::add);
      }
    }
    return party.build();
  }

  private IntStream tiedBefore(int mention) {
    return placements.bonds().of(mention).stream()
        .filter(bond -> bond.kind() == Bonds.Kind.TOGETHER && bond.correction() != number)
        .mapToInt(bond -> bond.partnerOf(mention));
  }

  /**
   * Takes mentions and their twins out of their clusters. Those from one cluster stay with each
   * other only as far as the model matches them.
   *
   * @throws InvalidInputException if nothing would be left of a cluster
   */
  public void split(Collection<Integer> mentions) {
    Map<Integer, List<Integer>> byCluster =
        mentions.stream()
            .map(this::oldestTwin)
            .distinct()
            .sorted()
            .collect(Collectors.groupingBy(clusters::of, TreeMap::new, Collectors.toList()));
    byCluster.forEach(
        (home, named) -> {
          int[] leaving = withTwins(named.stream().mapToInt(next -> next));
          if (leaving.length == clusters.size(home)) {
            throw new InvalidInputException(
                leaving.length == 1
                    ? "That mention is alone in its cluster already."
                    : "Nothing would be left of the cluster, since identical mentions leave together. Name only those that do not belong.");
          }
          IntPredicate leaves = in(leaving);
          for (List<Integer> group : matching(named)) {
            takeOut(withTwins(group.stream().mapToInt(next -> next)), Set.copyOf(group), leaves);
          }
        });
  }

  private List<List<Integer>> matching(List<Integer> mentions) {
    List<List<Integer>> groups = new ArrayList<>();
    for (int mention : mentions) {
      groups.stream()
          .limit(Sides.MAX_SCORED)
          .filter(group -> scorer.probability(mention, group.get(0)) >= rule.threshold())
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(mention), () -> groups.add(new ArrayList<>(List.of(mention))));
    }
    return groups;
  }

  /**
   * {@code named} are barred from the cluster that they leave, and their twins are tied to them.
   */
  private void takeOut(int[] members, Set<Integer> named, IntPredicate leaving) {
    int home = clusters.of(members[0]);
    Map<Integer, Integer> namedTwin = new HashMap<>();
    named.forEach(
        one -> Arrays.stream(placements.twins(one)).forEach(twin -> namedTwin.put(twin, one)));
    int founder = moves.founderFor(members, leaving);
    for (int member : Moves.newestFirst(members)) {
      Placement was = placements.placement(member).in(founder);
      int twin = namedTwin.getOrDefault(member, -1);
      Set<Integer> barred = constraints.barredTo(member);
      if (twin == member) {
        barred.add(home);
      }
      moves.record(
          member,
          Reason.SPLIT,
          twin < 0 ? was : was.scored(1, member == members[0] ? 0 : was.similarity()),
          barred,
          twin == member ? -1 : twin);
    }
  }

  private boolean areBound(int mention, int other, boolean together) {
    return placements.bonds().of(mention).stream()
        .anyMatch(
            bond ->
                bond.partnerOf(mention) == other
                    && bond.kind() == (together ? Bonds.Kind.TOGETHER : Bonds.Kind.BARRED));
  }

  private int oldestTwin(int mention) {
    return placements.twins(mention)[0];
  }

  private int[] withTwins(IntStream mentions) {
    return mentions
        .flatMap(mention -> Arrays.stream(placements.twins(mention)))
        .sorted()
        .distinct()
        .toArray();
  }

  static IntPredicate in(int[] sorted) {
    return mention -> Arrays.binarySearch(sorted, mention) >= 0;
  }
}
