package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a curator's hints, and erasures, into decisions. */
public final class Curation {
  /** Scores a stored mention anew. Only a mention that has to move is scored. */
  public interface Scorer {
    /** The best first. */
    List<Link> links(int mention);

    /** Whether or not the pair passes blocking. */
    double probability(int mention, int other);
  }

  private final Placements placements;
  private final Clusters clusters;
  private final Consumer<Decision> decided;

  /**
   * @param decided hears of each decision once it is applied
   */
  public Curation(Placements placements, Consumer<Decision> decided) {
    this.placements = placements;
    this.clusters = placements.clusters();
    this.decided = decided;
  }

  /** Hints that change nothing record nothing. */
  public void apply(int mention, Hints hints, PlacementRule rule, Scorer scorer) {
    int home = clusters.of(mention);
    Set<Integer> rejected =
        hints.excluded().stream()
            .map(id -> founderNamed(id, mention))
            .filter(founder -> founder != Clusters.NONE)
            .collect(Collectors.toSet());
    // Where hints contradict each other the exclusion holds: a wrong merge is worse than a missed
    // one.
    int proposed =
        hints.proposed().stream()
            .map(id -> founderNamed(id, mention))
            .filter(founder -> founder != Clusters.NONE && !rejected.contains(founder))
            .findFirst()
            .orElse(Clusters.NONE);

    Set<Integer> barredBefore = placements.excluded(mention);
    Set<Integer> barred = new TreeSet<>(barredBefore);
    rejected.stream().filter(clusters::isFounder).map(clusters::of).forEach(barred::add);
    if (proposed != Clusters.NONE && clusters.isFounder(proposed)) {
      barred.remove(clusters.of(proposed));
    }
    boolean homeRejected = barred.contains(home);
    if (homeRejected && clusters.size(home) == 1) {
      barred.remove(home);
    }

    Placement before = placements.placement(mention);
    boolean confirmed =
        proposed == before.founder()
            || (proposed == Clusters.NONE && homeRejected && clusters.size(home) == 1);
    if (confirmed || (proposed == Clusters.NONE && !homeRejected)) {
      List<Alternative> offered =
          before.alternatives().stream()
              .filter(near -> !barred.contains(clusters.of(near.founder())))
              .toList();
      Placement after =
          new Placement(
              before.founder(), confirmed ? 1 : before.confidence(), before.similarity(), offered);
      if (!after.equals(before) || !barred.equals(barredBefore)) {
        decide(
            mention, proposed == Clusters.NONE ? Reason.EXCLUDED : Reason.PROPOSED, after, barred);
      }
    } else {
      move(mention, proposed, before, barred, rule, scorer);
    }
  }

  private void move(
      int mention,
      int proposed,
      Placement before,
      Set<Integer> barred,
      PlacementRule rule,
      Scorer scorer) {
    List<Link> links =
        scorer.links(mention).stream()
            .filter(link -> link.other() != mention && !barred.contains(clusters.of(link.other())))
            .toList();
    List<Alternative> ranked = rule.rank(links, clusters);

    if (proposed != Clusters.NONE) {
      double similarity =
          proposed == mention
              ? 0
              : Stream.concat(before.alternatives().stream(), ranked.stream())
                  .filter(near -> near.founder() == proposed)
                  .mapToDouble(Alternative::score)
                  .findFirst()
                  .orElseGet(() -> scorer.probability(mention, proposed));
      decide(mention, Reason.PROPOSED, rule.curated(proposed, similarity, ranked), barred);
    } else if (clusters.isFounder(mention)) {
      decide(mention, Reason.DETACHED, rule.curated(mention, 0, ranked), barred);
    } else {
      Placement next = rule.place(mention, ranked);
      decide(
          mention,
          Reason.EXCLUDED,
          next.founder() == mention ? rule.curated(mention, 0, ranked) : next,
          barred);
    }
  }

  /** Takes mentions out of their clusters. Founders go last, so that each cluster moves once. */
  public void erase(Collection<Integer> mentions) {
    List<Integer> foundersLast =
        mentions.stream()
            .distinct()
            .sorted(
                Comparator.comparing(clusters::isFounder).thenComparing(Comparator.naturalOrder()))
            .toList();
    for (int mention : foundersLast) {
      decide(mention, Reason.ERASED, new Placement(Clusters.NONE, 0, 0, List.of()), Set.of());
    }
  }

  /** Records a decision, and one more for each member whom a founder thereby leaves behind. */
  private void decide(int mention, Reason reason, Placement placement, Set<Integer> barred) {
    int home = clusters.of(mention);
    boolean founderLeaves =
        clusters.isFounder(mention)
            && (placement.founder() != mention || reason == Reason.DETACHED);
    int[] leftBehind =
        founderLeaves
            ? Arrays.stream(clusters.members(home)).filter(member -> member != mention).toArray()
            : new int[0];
    // A decision names clusters as they are called after it.
    UnaryOperator<Integer> renamed =
        founder -> founder == mention && leftBehind.length > 0 ? leftBehind[0] : founder;
    List<Alternative> alternatives =
        placement.alternatives().stream()
            .map(near -> new Alternative(renamed.apply(near.founder()), near.score()))
            .toList();
    record(
        mention,
        reason,
        new Placement(
            placement.founder(), placement.confidence(), placement.similarity(), alternatives),
        barred.stream().map(clusters::founder).map(renamed).toList());
    for (int member : leftBehind) {
      Placement kept = placements.placement(member);
      record(
          member,
          Reason.FOLLOWED,
          new Placement(kept.founder(), kept.confidence(), kept.similarity(), List.of()),
          List.of());
    }
  }

  private void record(int mention, Reason reason, Placement placement, List<Integer> excluded) {
    Decision decision =
        new Decision(
            placements.decisionCount() + 1,
            placements.mentionCount(),
            mention,
            reason,
            placement,
            excluded);
    placements.apply(decision);
    decided.accept(decision);
  }

  /** The mention itself, or the founder of a cluster of its type, that has this id. */
  private int founderNamed(String id, int mention) {
    int named = MentionId.parse(id).map(placements::find).orElse(-1);
    boolean usable =
        named == mention
            || (named >= 0
                && clusters.isFounder(named)
                && placements.typeOf(named).equals(placements.typeOf(mention)));
    return usable ? named : Clusters.NONE;
  }
}
