package ere.app.resolve;

import ere.app.ledger.Ledger;
import ere.app.ledger.Population;
import ere.domain.cluster.Link;
import ere.domain.cluster.OneCountry;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Links a profile to those of its candidates that pass blocking and weigh enough. */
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

  Linked link(Population population, Model model, Compared compared) {
    return link(population, model, compared, true, population.type().minLinkWeight());
  }

  /**
   * @param oneCountry whether a profile with no country keeps its matches in one country only
   * @param least the weight of the weakest link to give
   */
  Linked link(
      Population population, Model model, Compared compared, boolean oneCountry, double least) {
    Matcher matcher = population.type().matcher();
    Profile profile = compared.turn().profile;
    // Few candidates come near a link, so only they and their clusters are checked for blocking.
    Map<Integer, List<Held>> byCluster = new HashMap<>();
    List<Compared.Pair> weak = new ArrayList<>(compared.pairs().size());
    int twin = -1;
    for (Compared.Pair pair : compared.pairs()) {
      boolean isTwin = pair.entry() == compared.turn().twin;
      if (!isTwin && model.weight(pair.levels()) < least) {
        weak.add(pair);
      } else if (admit(population, profile, pair, cluster -> true, byCluster) && isTwin) {
        twin = pair.entry();
      }
    }
    if (hasCompany(byCluster.keySet())) {
      for (Compared.Pair pair : weak) {
        admit(population, profile, pair, byCluster::containsKey, byCluster);
      }
    }
    List<Link> links = links(byCluster.values(), matcher, model, least);
    if (oneCountry && matcher.lacksCountry(profile)) {
      links =
          OneCountry.keep(
              links, population.type().threshold(), link -> ledger.countryOf(link.other()));
    }
    return new Linked(links, compared.pairs().size(), compared.cut(), twin);
  }

  private boolean hasCompany(Set<Integer> clusters) {
    for (int cluster : clusters) {
      if (ledger.clusters().size(cluster) > 1) {
        return true;
      }
    }
    return false;
  }

  /** The levels of one of an entry's holders. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Held(int by, byte[] levels) {}

  /** Adds an entry's holders in the wanted clusters, if it has any and passes blocking. */
  private boolean admit(
      Population population,
      Profile profile,
      Compared.Pair pair,
      IntPredicate wanted,
      Map<Integer, List<Held>> byCluster) {
    Matcher matcher = population.type().matcher();
    boolean admitted = false;
    for (int holder : population.entries().holders(pair.entry())) {
      int cluster = ledger.clusters().of(holder);
      if (!wanted.test(cluster)) {
        continue;
      }
      if (!admitted && !pair.passesBlocking(population, profile)) {
        return false;
      }
      admitted = true;
      if (!pair.lacksCountry() || !ledger.isAbroad(holder, matcher, profile)) {
        byCluster
            .computeIfAbsent(cluster, unused -> new ArrayList<>(2))
            .add(new Held(holder, pair.levels().clone()));
      }
    }
    return admitted;
  }

  /** The links that are strong enough, once each cluster's other members have had their say. */
  private static List<Link> links(
      Collection<List<Held>> clusters, Matcher matcher, Model model, double least) {
    List<Link> links = new ArrayList<>();
    for (List<Held> members : clusters) {
      if (members.size() > 1) {
        matcher.guardChains(members.stream().map(Held::levels).toList());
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
}
