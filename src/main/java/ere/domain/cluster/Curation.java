package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Turns the hints in a request into decisions. */
public final class Curation {
  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final Constraints constraints;
  private final PlacementRule rule;
  private final Scorer scorer;

  public Curation(Moves moves, PlacementRule rule, Scorer scorer) {
    this.moves = moves;
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.constraints = new Constraints(placements);
    this.rule = rule;
    this.scorer = scorer;
  }

  /** Hints that change nothing record nothing. */
  public void apply(int mention, Hints hints) {
    int home = clusters.of(mention);
    Set<Integer> rejected = new TreeSet<>();
    for (String id : hints.excluded()) {
      // The founder of a cluster that the curator saw may have left it since, and taken the id.
      rejected.add(clusterNamed(id, mention));
      rejected.add(isFormerId(id, mention) ? home : Clusters.NONE);
    }
    rejected.remove(Clusters.NONE);
    Set<Integer> barred = constraints.barredTo(mention);
    barred.addAll(rejected);
    for (String id : hints.proposed()) {
      boolean former = isFormerId(id, mention);
      int proposed = former ? home : clusterNamed(id, mention);
      if (hints.excluded().contains(id)) {
        // The exclusion holds: a wrong merge is worse than a missed one.
        continue;
      }
      if (!former && mentionNamed(id) == mention && clusters.founder(home) != mention) {
        standAlone(mention, Reason.PROPOSED, barred);
        return;
      } else if (proposed != Clusters.NONE && !rejected.contains(proposed)) {
        barred.remove(proposed);
        assign(mention, proposed, barred);
        return;
      }
    }
    if (!barred.contains(home)) {
      stay(mention, Reason.EXCLUDED, false, barred);
    } else if (clusters.founder(home) == mention) {
      standAlone(mention, Reason.EXCLUDED, barred);
    } else {
      leave(mention, barred);
    }
  }

  private void stay(int mention, Reason reason, boolean confirmed, Set<Integer> barred) {
    Placement before = placements.placement(mention);
    Placement after =
        before
            .scored(confirmed ? 1 : before.confidence(), before.similarity())
            .offering(
                before.alternatives().stream()
                    .filter(near -> !barred.contains(clusters.bearing(near.founder())))
                    .toList());
    boolean untied =
        reason == Reason.PROPOSED
            && !constraints.holds(mention)
            && clusters.speaker(clusters.of(mention)) != mention;
    if (untied || !after.equals(before) || !barred.equals(constraints.barredTo(mention))) {
      moves.record(mention, reason, after, barred, -1);
    }
  }

  private void assign(int mention, int cluster, Set<Integer> barred) {
    if (cluster == clusters.of(mention)) {
      stay(mention, Reason.PROPOSED, true, barred);
      return;
    }
    int founder = clusters.founder(cluster);
    List<Alternative> ranked = rule.rank(links(mention, barred), clusters);
    double similarity =
        Stream.concat(placements.placement(mention).alternatives().stream(), ranked.stream())
            .filter(near -> near.founder() == founder)
            .mapToDouble(Alternative::score)
            .findFirst()
            .orElseGet(() -> scorer.probability(mention, clusters.speaker(cluster)));
    move(mention, Reason.PROPOSED, rule.curated(founder, similarity, ranked), barred);
  }

  /** For the best other cluster, if one reaches the threshold. */
  private void leave(int mention, Set<Integer> barred) {
    // If it is not even the same as the twin that its cluster is known by, no twin is evidence.
    int speaker = clusters.speaker(clusters.of(mention));
    boolean distrustsTwins = speaker != mention && scorer.areTwins(mention, speaker);
    List<Link> links = links(mention, barred);
    List<Alternative> trusted =
        rule.rank(
            links.stream()
                .filter(link -> !distrustsTwins || !scorer.areTwins(mention, link.other()))
                .toList(),
            clusters);
    if (rule.joins(trusted)) {
      move(mention, Reason.EXCLUDED, rule.place(mention, trusted), barred);
    } else {
      standAlone(mention, Reason.EXCLUDED, barred);
    }
  }

  private void standAlone(int mention, Reason reason, Set<Integer> barred) {
    int home = clusters.of(mention);
    if (clusters.founder(home) == mention && clusters.size(home) == 1) {
      barred.remove(home);
      stay(mention, reason, true, barred);
    } else {
      // A bulk action may go through a cluster from its oldest member on. If each of them took the
      // id in turn, all the others would be notified each time.
      boolean again =
          clusters.size(home) > Constraints.STAND_INS
              && !placements.formerFounders(mention).isEmpty();
      moves.reclaim(
          mention, member -> member == mention, again ? Clusters::byLot : Clusters::byAge);
      move(
          mention,
          reason,
          rule.curated(mention, 0, rule.rank(links(mention, barred), clusters)),
          barred);
    }
  }

  private void move(int mention, Reason reason, Placement placement, Set<Integer> barred) {
    if (clusters.size(clusters.of(mention)) == 1) {
      barred.remove(clusters.of(mention));
    }
    moves.record(mention, reason, placement, barred, -1);
  }

  private List<Link> links(int mention, Set<Integer> barred) {
    return scorer.links(mention).stream()
        .filter(link -> link.other() != mention && !barred.contains(clusters.of(link.other())))
        .toList();
  }

  /**
   * Moves a new mention to its twin, if a curator has placed that. After a mere hint they must also
   * match: one "John Smith" says nothing of the next.
   */
  public void followTwin(int mention, int twin) {
    List<Bonds.Bond> bonds = placements.bonds().of(twin);
    if (bonds.isEmpty()) {
      return;
    }
    double score = scorer.probability(mention, twin);
    boolean matches = score >= rule.threshold();
    if (matches || bonds.stream().anyMatch(bond -> bond.correction() > 0)) {
      Placement bound =
          placements
              .placement(mention)
              .in(clusters.founderOf(twin))
              .scored(matches ? score : 1, score);
      moves.record(mention, Reason.BOUND, bound, twin);
    }
  }

  /** Places a mention again whose values have changed, unless a curator has tied it to another. */
  public void reconsider(int mention) {
    OptionalInt companion = constraints.companion(mention);
    if (companion.isPresent()) {
      moves.record(mention, Reason.UPDATED, placements.placement(mention), companion.getAsInt());
      return;
    }
    int home = clusters.of(mention);
    List<Link> links =
        links(mention, Set.of()).stream()
            .filter(link -> !constraints.keepsOut(mention, clusters.of(link.other())))
            .toList();
    boolean alone = clusters.size(home) == 1;
    if (!rule.joins(rule.rank(links, clusters)) && !alone) {
      moves.reclaim(mention, member -> member == mention);
    }
    List<Alternative> ranked = rule.rank(links, clusters);
    Placement placement = rule.place(mention, ranked);
    moves.record(
        mention,
        Reason.UPDATED,
        alone && !rule.joins(ranked) ? placement.in(clusters.founder(home)) : placement,
        -1);
  }

  private int mentionNamed(String id) {
    return MentionId.parse(id).map(placements::find).orElse(-1);
  }

  /** The cluster of the mention's type that an id leads to. */
  private int clusterNamed(String id, int mention) {
    int named = mentionNamed(id);
    return named >= 0 && placements.typeOf(named).equals(placements.typeOf(mention))
        ? clusters.namedAfter(named)
        : Clusters.NONE;
  }

  /** Whether the curator may still have seen the mention's cluster under this id. */
  private boolean isFormerId(String id, int mention) {
    Set<Integer> former = placements.formerFounders(mention);
    return former.contains(mentionNamed(id))
        || (MentionId.parse(id).filter(placements::wasErased).isPresent()
            && former.stream().anyMatch(founder -> clusters.of(founder) == Clusters.NONE));
  }
}
