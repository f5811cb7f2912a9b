package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placement.Alternative;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Makes decisions, applies them, and keeps each cluster's id for as long as it can. */
public final class Moves {
  final Placements placements;
  final Clusters clusters;
  private final Consumer<Decision> decided;
  private final Consumer<Statement> said;
  final int correction;

  /**
   * @param decided hears of each decision once it is applied, and {@code said} of each statement
   */
  public Moves(Placements placements, Consumer<Decision> decided, Consumer<Statement> said) {
    this(placements, decided, said, 0);
  }

  private Moves(
      Placements placements, Consumer<Decision> decided, Consumer<Statement> said, int correction) {
    this.placements = placements;
    this.clusters = placements.clusters();
    this.decided = decided;
    this.said = said;
    this.correction = correction;
  }

  Moves within(int numberedCorrection) {
    return new Moves(placements, decided, said, numberedCorrection);
  }

  void say(Statement.Kind kind, int mention, int other) {
    Statement statement =
        new Statement(
            placements.mentionCount(),
            placements.decisionCount(),
            kind,
            mention,
            other,
            correction);
    placements.apply(statement);
    said.accept(statement);
  }

  public void record(int mention, Reason reason, Placement placement, int other) {
    // A proposal of the mention's own id would mean "alone", and of a former id "where it is".
    Set<Integer> unfit = new HashSet<>(List.of(mention));
    unfit.add(placement.founder());
    if (reason.isNotified()) {
      unfit.add(clusters.founderOf(mention));
      unfit.addAll(placements.formerFounders(mention));
    }
    List<Alternative> offered =
        placement.alternatives().stream().filter(near -> !unfit.contains(near.founder())).toList();
    Decision decision =
        new Decision(
            placements.decisionCount() + 1,
            placements.mentionCount(),
            mention,
            reason,
            placement.offering(offered),
            other,
            correction);
    placements.apply(decision);
    decided.accept(decision);
  }

  /** Joins a cluster to another. A member who had matched nothing gets the given scores. */
  void unite(
      int absorbed, int kept, Reason reason, double confidence, double similarity, int other) {
    for (int member : newestFirst(clusters.members(absorbed))) {
      Placement was = placements.placement(member);
      Placement now = was.in(clusters.founder(kept));
      record(
          member,
          reason,
          was.similarity() > 0
              ? now
              : now.scored(Math.max(confidence, was.confidence()), similarity),
          other);
    }
  }

  /** The one to give up its id, so that the fewest mentions move, or else the younger. */
  int smaller(int one, int another) {
    int bySize = Integer.compare(clusters.size(one), clusters.size(another));
    return bySize < 0 || (bySize == 0 && clusters.founder(one) > clusters.founder(another))
        ? one
        : another;
  }

  /** When the oldest of some twins moves, the next has to be searched for. So it moves last. */
  static int[] newestFirst(int[] oldestFirst) {
    return IntStream.range(0, oldestFirst.length)
        .map(i -> oldestFirst[oldestFirst.length - 1 - i])
        .toArray();
  }

  /** A founder for the new cluster that these mentions are about to form. The oldest come first. */
  int founderFor(int[] members, IntPredicate leaving) {
    for (int mention : members) {
      if (clusters.bearing(mention) == Clusters.NONE) {
        return mention;
      }
    }
    reclaim(members[0], leaving);
    return members[0];
  }

  /**
   * Frees a mention's id. The cluster that bears it takes the id of a member that stays, who may in
   * turn have to reclaim it from a third cluster.
   */
  void reclaim(int founder, IntPredicate leaving) {
    reclaim(founder, leaving, Clusters::byAge);
  }

  /** The same, where the member of the lowest rank is the first choice. */
  void reclaim(int founder, IntPredicate leaving, IntToLongFunction rank) {
    Deque<Runnable> renamings = new ArrayDeque<>();
    for (int wanted = founder; clusters.bearing(wanted) != Clusters.NONE; ) {
      int[] staying =
          Arrays.stream(clusters.members(clusters.bearing(wanted)))
              .filter(leaving.negate())
              .toArray();
      if (staying.length == 0) {
        break;
      }
      int heir =
          Arrays.stream(staying)
              .filter(member -> clusters.bearing(member) == Clusters.NONE)
              .boxed()
              .min(Comparator.comparingLong(rank::applyAsLong))
              .orElse(staying[0]);
      int from = wanted;
      renamings.push(() -> rename(staying, from, heir));
      wanted = heir;
    }
    renamings.forEach(Runnable::run);
  }

  void rename(int[] members, int from, int to) {
    for (int member : members) {
      record(member, Reason.FOLLOWED, placements.placement(member).in(to), from);
    }
  }

  /** Notes that the client has asked about a mention, and so will hear of its present cluster. */
  public void answer(int mention) {
    if (!placements.formerFounders(mention).isEmpty()) {
      record(mention, Reason.ANSWERED, placements.placement(mention), -1);
    }
  }

  /** Takes mentions out of their clusters, and their ids out of use. */
  public void erase(Collection<Integer> mentions) {
    Set<Integer> erased = new TreeSet<>(mentions);
    erased.forEach(mention -> reclaim(mention, erased::contains));
    for (int mention : erased) {
      if (clusters.of(mention) != Clusters.NONE) {
        record(mention, Reason.ERASED, Placement.NOWHERE, -1);
      }
    }
  }

  /**
   * Lets a new member of a mention's cluster take over its place, its id and what was said of it.
   */
  public void replace(int mention, int replacement) {
    int named = clusters.bearing(mention);
    record(mention, Reason.REPLACED, Placement.NOWHERE, replacement);
    for (int member : named == Clusters.NONE ? new int[0] : clusters.members(named)) {
      record(member, Reason.RENUMBERED, placements.placement(member).in(replacement), mention);
    }
  }
}
