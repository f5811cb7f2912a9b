package ere.domain.cluster;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Statement.Kind;
import ere.domain.cluster.Statements.Said;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One correction by an operator: what one command merges and splits, which is undone as a whole.
 */
public final class Correction {
  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final Constraints constraints;
  private final PlacementRule rule;
  private final Scorer scorer;

  /** Every mention that it is given must be of the rule's and the scorer's type. */
  public Correction(int number, Moves moves, PlacementRule rule, Scorer scorer) {
    this.moves = moves.within(number);
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.constraints = new Constraints(placements);
    this.rule = rule;
    this.scorer = scorer;
  }

  /**
   * Two mentions are one entity, and so are their whole clusters. A repetition is a later word too,
   * but changes no placement.
   */
  public void same(Kind kind, int mention, int other) {
    int home = clusters.of(mention);
    if (home != clusters.of(other)) {
      int stays = moves.smaller(home, clusters.of(other)) == home ? other : mention;
      int absorbed = clusters.of(stays == other ? mention : other);
      double score = scorer.probability(mention, other);
      moves.unite(absorbed, clusters.of(stays), Reason.MERGED, 1, score, stays);
    } else if (mention == other) {
      return;
    } else if (!constraints.binds(mention, other, true, said -> said.kind() == kind)) {
      Placement was = placements.placement(mention);
      moves.record(mention, Reason.MERGED, was.scored(1, was.similarity()), other);
    }
    moves.say(kind, mention, other);
  }

  /**
   * Two mentions, which are not twins, are different entities. If they share a cluster, it is cut
   * between them.
   *
   * @param companions gives a mention and those that must stay with it
   */
  public void different(int mention, int other, IntFunction<List<Integer>> companions) {
    int home = clusters.of(mention);
    if (home == clusters.of(other)) {
      int[] members = clusters.members(home);
      IntPredicate side = side(mention, other, parties(mention, other, members, companions));
      boolean fewer = 2 * Arrays.stream(members).filter(side).count() <= members.length;
      int[] leaving = Arrays.stream(members).filter(fewer ? side : side.negate()).toArray();
      takeOut(leaving, in(placements.twins(fewer ? mention : other)), in(leaving));
    }
    moves.say(Kind.DIFFERENT, mention, other);
  }

  /**
   * Who stays with whom in a cut. Earlier words hold, unless they are what puts the two together.
   */
  private Partition<Integer> parties(
      int mention, int other, int[] members, IntFunction<List<Integer>> companions) {
    List<List<Integer>> groups = new ArrayList<>();
    IntStream.concat(
            IntStream.of(mention, other),
            Arrays.stream(placements.representatives(clusters.of(mention), members.length)))
        .forEach(next -> groups.add(Arrays.stream(placements.twins(next)).boxed().toList()));
    Arrays.stream(members).mapToObj(companions).distinct().forEach(groups::add);
    Predicate<Said> earlier = said -> said.correction() != moves.correction;
    Arrays.stream(members)
        .boxed()
        .flatMap(placements.statements()::naming)
        .filter(earlier.and(said -> said.kind().isTogether() && said.kind().namesBoth()))
        .sorted(Comparator.comparingInt(said -> -said.number()))
        .forEach(said -> groups.add(List.of(said.mention(), said.other())));
    Partition<Integer> tied = constraints.ties(members, earlier);
    groups.addAll(Arrays.stream(members).boxed().collect(Collectors.groupingBy(tied::of)).values());
    Partition<Integer> parties = new Partition<>();
    for (List<Integer> group : groups) {
      List<Integer> here = group.stream().filter(in(members)::test).map(parties::of).toList();
      if (!here.contains(parties.of(mention)) || !here.contains(parties.of(other))) {
        here.forEach(next -> parties.join(here.get(0), next));
      }
    }
    return parties;
  }

  /** The members that go with the first of two, between which their cluster is cut. */
  private IntPredicate side(int mention, int other, Partition<Integer> parties) {
    int[] all = placements.representatives(clusters.of(mention), Integer.MAX_VALUE);
    IntPredicate own = next -> parties.of(next).equals(parties.of(mention));
    IntPredicate theirs = next -> parties.of(next).equals(parties.of(other));
    Set<Integer> following =
        Sides.followers(
                Arrays.stream(all).filter(own),
                Arrays.stream(all).filter(theirs),
                Arrays.stream(all).filter(own.or(theirs).negate()),
                scorer)
            .stream()
            .map(parties::of)
            .collect(Collectors.toSet());
    return own.or(next -> following.contains(parties.of(next)));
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
            .map(placements::oldestTwin)
            .distinct()
            .sorted()
            .collect(Collectors.groupingBy(clusters::of, TreeMap::new, Collectors.toList()));
    byCluster.forEach(
        (home, named) -> {
          int[] leaving = withTwins(named);
          if (leaving.length == clusters.size(home)) {
            throw new InvalidInputException(
                leaving.length == 1
                    ? "That mention is alone in its cluster already."
                    : "Nothing would be left of the cluster, since identical mentions leave together. Name only those that do not belong.");
          }
          for (List<Integer> group : matching(named)) {
            takeOut(withTwins(group), any -> true, in(leaving));
            group.forEach(mention -> moves.say(Kind.SPLIT, mention, clusters.founder(home)));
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

  /** Those that a person has {@code named} get full confidence. */
  private void takeOut(int[] members, IntPredicate named, IntPredicate leaving) {
    int founder = moves.founderFor(members, leaving);
    for (int member : Moves.newestFirst(members)) {
      Placement was = placements.placement(member).in(founder);
      double similarity = member == members[0] ? 0 : was.similarity();
      moves.record(member, Reason.SPLIT, named.test(member) ? was.scored(1, similarity) : was, -1);
    }
  }

  private int[] withTwins(List<Integer> mentions) {
    return mentions.stream().map(placements::twins).flatMapToInt(Arrays::stream).sorted().toArray();
  }

  static IntPredicate in(int[] sorted) {
    return mention -> Arrays.binarySearch(sorted, mention) >= 0;
  }
}
