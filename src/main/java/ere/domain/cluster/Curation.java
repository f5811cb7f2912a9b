package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.cluster.Statement.Kind;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Turns the hints in a request into statements and moves, and places updated mentions. */
public final class Curation {
  private static final int RENAMED_BY_AGE = 32;

  private final Moves moves;
  private final Placements placements;
  private final Clusters clusters;
  private final PlacementRule rule;
  private final Scorer scorer;

  public Curation(Moves moves, PlacementRule rule, Scorer scorer) {
    this.moves = moves;
    this.placements = moves.placements;
    this.clusters = moves.clusters;
    this.rule = rule;
    this.scorer = scorer;
  }

  public void apply(int mention, Hints hints) {
    int home = clusters.of(mention);
    Set<Integer> rejected = new TreeSet<>();
    for (String id : hints.excluded()) {
      // The founder of a cluster that the curator saw may have left it since, and taken the id.
      rejected.add(clusterNamed(id, mention));
      rejected.add(isFormerId(id, mention) ? home : Clusters.NONE);
    }
    rejected.remove(Clusters.NONE);
    Set<Integer> barred = new Constraints(placements).barredTo(mention);
    barred.addAll(rejected);
    rejected.stream()
        .filter(cluster -> cluster != home || clusters.size(home) > 1)
        .forEach(cluster -> moves.say(Kind.EXCLUDED, mention, clusters.founder(cluster)));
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
        moves.say(Kind.ACCEPTED, mention, -1);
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
    if (!after.equals(before)) {
      moves.record(mention, reason, after, -1);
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
    List<Link> trusted =
        links(mention, barred).stream()
            .filter(link -> !distrustsTwins || !scorer.areTwins(mention, link.other()))
            .toList();
    Constraints constraints = new Constraints(placements, clusters.of(mention));
    Placement placement = place(mention, trusted, constraints);
    if (placement.confidence() > 0) {
      move(mention, Reason.EXCLUDED, placement, barred);
    } else {
      standAlone(mention, Reason.EXCLUDED, barred);
    }
  }

  private void standAlone(int mention, Reason reason, Set<Integer> barred) {
    int home = clusters.of(mention);
    if (clusters.founder(home) == mention && clusters.size(home) == 1) {
      stay(mention, reason, true, barred);
    } else {
      // A bulk action may go through a cluster from its oldest member on. If each of them took the
      // id in turn, all the others would be notified each time.
      boolean again =
          clusters.size(home) > RENAMED_BY_AGE && !placements.formerFounders(mention).isEmpty();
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
    int home = clusters.of(mention);
    if (clusters.size(home) > 1 && !barred.contains(home)) {
      moves.say(Kind.LEFT, mention, -1);
    }
    moves.record(mention, reason, placement, -1);
  }

  private List<Link> links(int mention, Set<Integer> barred) {
    return scorer.links(mention).stream()
        .filter(link -> link.other() != mention && !barred.contains(clusters.of(link.other())))
        .toList();
  }

  /** A stored mention heals nothing. */
  private Placement place(int mention, List<Link> links, Constraints constraints) {
    return new Placing(rule, clusters, constraints).place(mention, links, any -> {});
  }

  /**
   * Moves a new mention to its twin, if a person has spoken of that. After a mere hint they must
   * also match: one "John Smith" says nothing of the next.
   */
  public void followTwin(int mention, int twin) {
    double score = scorer.probability(mention, twin);
    boolean matches = score >= rule.threshold();
    if (new Constraints(placements)
        .about(twin)
        .anyMatch(said -> matches || said.correction() > 0)) {
      Placement bound = placements.placement(mention).in(clusters.founderOf(twin));
      moves.record(mention, Reason.BOUND, bound.scored(matches ? score : 1, score), twin);
    }
  }

  /** Places a mention again whose values have changed. */
  public void reconsider(int mention) {
    int home = clusters.of(mention);
    Constraints constraints = new Constraints(placements);
    List<Link> links = links(mention, Set.of());
    Placement placement = place(mention, links, constraints);
    if (placement.confidence() == 0 && clusters.size(home) == 1) {
      placement = placement.in(clusters.founder(home));
    } else if (placement.confidence() == 0) {
      moves.reclaim(mention, member -> member == mention);
      // Its near misses may bear other ids now.
      placement = place(mention, links, constraints);
    }
    moves.record(mention, Reason.UPDATED, placement, constraints.companion(mention));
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
