package ere.app.resolve;

import ere.app.store.Link;
import ere.app.store.Placement;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Scores a profile against the stored mentions that pass blocking. */
final class Linker {
  /**
   * @param links the best first
   * @param pairs how many entries were scored
   */
  record Linked(List<Link> links, int pairs, boolean cut) {}

  private final Ledger ledger;

  Linker(Ledger ledger) {
    this.ledger = ledger;
  }

  Linked link(Population population, Model model, Profile profile, Terms terms) {
    Matcher matcher = population.type().matcher();
    Entries entries = population.entries();
    CandidateSource.Found found = population.source().search(profile, terms);
    List<Link> links = new ArrayList<>();
    int pairs = 0;
    for (int entry : including(found.entries(), entries.find(profile.bytes()))) {
      Profile stored = matcher.decode(entries.profile(entry));
      if (matcher.blockingRule(profile, stored, entries) < 0) {
        continue;
      }
      pairs++;
      byte[] levels = matcher.levels(profile, stored, entries);
      double weight = model.weight(levels);
      if (weight >= population.type().minLinkWeight()) {
        for (int holder : entries.holders(entry)) {
          links.add(new Link(holder, weight, levels));
        }
      }
    }
    links.sort(Link.BEST_FIRST);
    return new Linked(links, pairs, found.cut());
  }

  /** Scores one pair, whether or not it passes blocking. */
  Link link(Population population, Model model, Profile profile, int other) {
    byte[] levels =
        population.type().matcher().levels(profile, ledger.profile(other), population.entries());
    return new Link(other, model.weight(levels), levels);
  }

  /** Each cluster's best score, the best first, for at most {@code limit} clusters. */
  List<Placement.Alternative> byCluster(List<Link> links, int limit) {
    List<Placement.Alternative> best = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < links.size() && best.size() < limit; i++) {
      int cluster = ledger.clusters.of(links.get(i).other());
      if (seen.add(cluster)) {
        best.add(
            new Placement.Alternative(
                ledger.clusters.founder(cluster), links.get(i).probability()));
      }
    }
    return best;
  }

  /** Joins the best of the ranked clusters if it reaches the threshold, else founds one. */
  static Placement place(int mention, List<Placement.Alternative> ranked, EntityType type) {
    if (!ranked.isEmpty() && ranked.get(0).score() >= type.threshold()) {
      Placement.Alternative best = ranked.get(0);
      return new Placement(
          best.founder(),
          best.score(),
          best.score(),
          ranked.subList(1, Math.min(ranked.size(), type.topN())));
    }
    return new Placement(
        mention, 0, 0, ranked.subList(0, Math.min(ranked.size(), type.topN() - 1)));
  }

  /** No budget may hide a mention's own twins from it. */
  private static int[] including(int[] entries, int twin) {
    if (twin < 0) {
      return entries;
    }
    for (int entry : entries) {
      if (entry == twin) {
        return entries;
      }
    }
    int[] more = Arrays.copyOf(entries, entries.length + 1);
    more[entries.length] = twin;
    return more;
  }
}
