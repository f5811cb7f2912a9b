package ere.app.resolve;

import ere.app.ledger.CandidateSource;
import ere.app.ledger.DistinctProfiles;
import ere.app.ledger.Ledger;
import ere.app.ledger.Population;
import ere.domain.cluster.Link;
import ere.domain.cluster.OneCountry;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Scores a profile against the stored mentions that pass blocking. */
final class Linker {
  /**
   * @param links the best first
   * @param pairs how many entries were scored
   * @param twinEntry the entry of an equal profile that passes blocking, or -1
   */
  record Linked(List<Link> links, int pairs, boolean cut, int twinEntry) {
    Linked without(Predicate<Link> dropped) {
      return links.isEmpty()
          ? this
          : new Linked(links.stream().filter(dropped.negate()).toList(), pairs, cut, twinEntry);
    }
  }

  private final Ledger ledger;

  Linker(Ledger ledger) {
    this.ledger = ledger;
  }

  Linked link(Population population, Model model, Profile profile, Terms terms) {
    return link(population, model, profile, terms, true, population.type().minLinkWeight());
  }

  /**
   * @param oneCountry whether a profile with no country keeps its matches in one country only
   * @param least the weight of the weakest link to give
   */
  Linked link(
      Population population,
      Model model,
      Profile profile,
      Terms terms,
      boolean oneCountry,
      double least) {
    Matcher matcher = population.type().matcher();
    DistinctProfiles entries = population.entries();
    CandidateSource.Found found = population.search(profile, terms);
    int twin = entries.find(profile);
    int[] candidates = including(found.entries(), twin);
    entries.prefetchProfiles(candidates);
    List<Scored> scored = new ArrayList<>(candidates.length);
    double best = Double.NEGATIVE_INFINITY;
    for (int entry : candidates) {
      Profile stored = matcher.decode(entries.profile(entry));
      byte[] levels = matcher.levels(profile, stored, entries);
      best = Math.max(best, model.weight(levels));
      scored.add(new Scored(entry, stored, levels));
    }
    // Nearly every candidate passes blocking and few come near a link, so blocking is checked last.
    if (best < least && twin < 0) {
      return new Linked(List.of(), candidates.length, found.cut(), -1);
    }
    scored.removeIf(next -> matcher.blockingRule(profile, next.profile(), entries) < 0);
    boolean twinPasses = twin >= 0 && scored.stream().anyMatch(next -> next.entry() == twin);
    List<Link> links = links(profile, scored, population, model, least);
    if (oneCountry && matcher.lacksCountry(profile)) {
      links =
          OneCountry.keep(
              links, population.type().threshold(), link -> ledger.countryOf(link.other()));
    }
    return new Linked(links, candidates.length, found.cut(), twinPasses ? twin : -1);
  }

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Scored(int entry, Profile profile, byte[] levels) {}

  /** The levels of one of an entry's holders. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Held(int by, byte[] levels) {}

  /** The links that are strong enough, once each cluster's other members have had their say. */
  private List<Link> links(
      Profile profile, List<Scored> scored, Population population, Model model, double least) {
    List<Link> links = new ArrayList<>();

    Map<Integer, List<Held>> byCluster = new HashMap<>();
    for (Scored entry : scored) {
      boolean lacksCountry = population.type().matcher().lacksCountry(entry.profile());
      for (int holder : population.entries().holders(entry.entry())) {
        if (lacksCountry && ledger.isAbroad(holder, population.type().matcher(), profile)) {
          continue;
        }
        byCluster
            .computeIfAbsent(ledger.clusters().of(holder), cluster -> new ArrayList<>(2))
            .add(new Held(holder, entry.levels().clone()));
      }
    }
    for (List<Held> members : byCluster.values()) {
      if (members.size() > 1) {
        population.type().matcher().guardChains(members.stream().map(Held::levels).toList());
      }
      for (Held member : members) {
        double weight = model.weight(member.levels());
        if (weight >= least) {
          links.add(new Link(member.by(), weight, member.levels()));
        }
      }
    }
    links.sort(Link.BEST_FIRST);
    return links;
  }

  /** No budget may hide a mention's own twins from it. */
  static int[] including(int[] entries, int twin) {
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
