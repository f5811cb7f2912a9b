package ere.app.resolve;

import ere.app.store.Changes;
import ere.app.store.Decision;
import ere.app.store.Decision.Reason;
import ere.app.store.Link;
import ere.app.store.Placement;
import ere.app.store.Placement.Alternative;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.domain.model.Model;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a curator's hints, and erasures, into decisions. */
final class Curation {
  private final Ledger ledger;
  private final Clusters clusters;
  private final Linker linker;

  Curation(Ledger ledger, Linker linker) {
    this.ledger = ledger;
    this.clusters = ledger.clusters;
    this.linker = linker;
  }

  /** Hints that change nothing record nothing. */
  void apply(int mention, Hints hints, Model model, Changes changes) {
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

    Set<Integer> barredBefore = ledger.answers.excluded(mention);
    Set<Integer> barred = new TreeSet<>(barredBefore);
    rejected.stream().filter(clusters::isFounder).map(clusters::of).forEach(barred::add);
    if (proposed != Clusters.NONE && clusters.isFounder(proposed)) {
      barred.remove(clusters.of(proposed));
    }
    boolean homeRejected = barred.contains(home);
    if (homeRejected && clusters.size(home) == 1) {
      barred.remove(home);
    }

    Placement before = ledger.answers.placement(mention);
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
            mention,
            proposed == Clusters.NONE ? Reason.EXCLUDED : Reason.PROPOSED,
            after,
            barred,
            changes);
      }
    } else {
      move(mention, proposed, before, barred, model, changes);
    }
  }

  private void move(
      int mention,
      int proposed,
      Placement before,
      Set<Integer> barred,
      Model model,
      Changes changes) {
    Population population = ledger.population(ledger.typeOf(mention));
    EntityType type = population.type();
    Profile profile = ledger.profile(mention);
    List<Link> links =
        linker.link(population, model, profile, type.matcher().terms(profile)).links().stream()
            .filter(link -> link.other() != mention && !barred.contains(clusters.of(link.other())))
            .toList();
    List<Alternative> ranked = linker.byCluster(links, type.topN() + 1);

    if (proposed != Clusters.NONE) {
      double similarity =
          proposed == mention
              ? 0
              : Stream.concat(before.alternatives().stream(), ranked.stream())
                  .filter(near -> near.founder() == proposed)
                  .mapToDouble(Alternative::score)
                  .findFirst()
                  .orElseGet(() -> linker.link(population, model, profile, proposed).probability());
      decide(
          mention, Reason.PROPOSED, curated(proposed, similarity, ranked, type), barred, changes);
    } else if (clusters.isFounder(mention)) {
      decide(mention, Reason.DETACHED, curated(mention, 0, ranked, type), barred, changes);
    } else {
      Placement next = Linker.place(mention, ranked, type);
      decide(
          mention,
          Reason.EXCLUDED,
          next.founder() == mention ? curated(mention, 0, ranked, type) : next,
          barred,
          changes);
    }
  }

  private static Placement curated(
      int founder, double similarity, List<Alternative> ranked, EntityType type) {
    return new Placement(
        founder,
        1,
        similarity,
        ranked.stream().filter(near -> near.founder() != founder).limit(type.topN() - 1L).toList());
  }

  /** Takes mentions out of their clusters. Founders go last, so that each cluster moves once. */
  void erase(Collection<Integer> mentions, Changes changes) {
    List<Integer> foundersLast =
        mentions.stream()
            .distinct()
            .sorted(
                Comparator.comparing(clusters::isFounder).thenComparing(Comparator.naturalOrder()))
            .toList();
    for (int mention : foundersLast) {
      decide(
          mention, Reason.ERASED, new Placement(Clusters.NONE, 0, 0, List.of()), Set.of(), changes);
    }
  }

  /** Records a decision, and one more for each member whom a founder thereby leaves behind. */
  private void decide(
      int mention, Reason reason, Placement placement, Set<Integer> barred, Changes changes) {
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
        barred.stream().map(clusters::founder).map(renamed).toList(),
        changes);
    for (int member : leftBehind) {
      Placement kept = ledger.answers.placement(member);
      record(
          member,
          Reason.FOLLOWED,
          new Placement(kept.founder(), kept.confidence(), kept.similarity(), List.of()),
          List.of(),
          changes);
    }
  }

  private void record(
      int mention, Reason reason, Placement placement, List<Integer> excluded, Changes changes) {
    Decision decision =
        new Decision(
            ledger.decisions() + 1, ledger.mentions.count(), mention, reason, placement, excluded);
    ledger.apply(decision);
    changes.decisions.add(decision);
  }

  /** The mention itself, or the founder of a cluster of its type, that has this id. */
  private int founderNamed(String id, int mention) {
    int named = MentionId.parse(id).map(ledger.mentions::find).orElse(-1);
    boolean usable =
        named == mention
            || (named >= 0
                && clusters.isFounder(named)
                && ledger.typeOf(named).equals(ledger.typeOf(mention)));
    return usable ? named : Clusters.NONE;
  }
}
