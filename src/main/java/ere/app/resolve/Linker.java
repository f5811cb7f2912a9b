package ere.app.resolve;

import ere.app.Lists;
import ere.domain.cluster.Link;
import ere.domain.cluster.OneCountry;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.name.CollectionPrior;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/** Links a profile to those of its candidates that pass blocking and weigh enough. */
final class Linker {
  /**
   * @param links the best first
   * @param pairs how many entries were scored
   * @param twinEntry the entry of an equal profile that passes blocking, or -1
   */
  record Linked(List<Link> links, int pairs, boolean cut, int twinEntry) {}

  private final Ledger ledger;

  Linker(Ledger ledger) {
    this.ledger = ledger;
  }

  Linked link(Population population, Model model, Compared compared) {
    return link(population, model, compared, true, population.type().minLinkWeight());
  }

  /**
   * @param toPlace false for a question, which may fit several countries, and is no part of the
   *     collection
   * @param least the weight of the weakest link to give. A question gets none that its sieve has
   *     ruled out.
   */
  Linked link(
      Population population, Model model, Compared compared, boolean toPlace, double least) {
    if (toPlace && !compared.sieve.serves(model, least)) {
      compared.reopen(entry -> true);
    }
    if (compared.pairs.isEmpty()) {
      return new Linked(List.of(), compared.candidates(), compared.cut, -1);
    }
    Matcher matcher = population.type().matcher();
    Profile profile = compared.turn.profile;
    // Few candidates come near a link, so only they and their clusters are checked for blocking.
    Map<Integer, List<Held>> byCluster = new HashMap<>();
    List<Compared.Pair> weak = new ArrayList<>(compared.pairs.size());
    int twin = -1;
    for (Compared.Pair pair : compared.pairs) {
      boolean isTwin = pair.entry() == compared.turn.twin;
      if (!isTwin && model.weight(pair.evidence()) < least) {
        weak.add(pair);
      } else if (admit(population, profile, pair, cluster -> true, byCluster) && isTwin) {
        twin = pair.entry();
      }
    }
    if (hasCompany(byCluster.keySet())) {
      int known = compared.pairs.size();
      compared.reopen(entry -> isHeldIn(population, entry, byCluster.keySet()));
      weak.addAll(compared.pairs.subList(known, compared.pairs.size()));
      for (Compared.Pair pair : weak) {
        admit(population, profile, pair, byCluster::containsKey, byCluster);
      }
    }
    List<Link> links = new ArrayList<>();
    LookAlikes lookAlikes = new LookAlikes(compared, population, ledger.clusters());
    CollectionPrior prior = matcher.prior();
    byCluster.forEach(
        (cluster, members) -> {
          UnaryOperator<Evidence> guard = matcher.guard(Lists.view(members, Held::evidence));
          for (Held member : members) {
            Evidence evidence = guard.apply(member.evidence());
            // The collection may part a plausible pair, but it stays a near miss.
            double weight = model.weight(evidence);
            if (weight >= least) {
              if (toPlace && prior.concerns(evidence)) {
                double share = population.entries().sureShares().of(compared.turn.own);
                evidence = prior.addTo(evidence, share, lookAlikes.besides(cluster, evidence));
                weight = model.weight(evidence);
              }
              links.add(new Link(member.by(), weight, evidence));
            }
          }
        });
    links.sort(Link.BEST_FIRST);
    List<Link> kept =
        toPlace && matcher.lacksCountry(profile)
            ? OneCountry.keep(
                links, population.type().threshold(), link -> ledger.countryOf(link.other()))
            : links;
    return new Linked(kept, compared.candidates(), compared.cut, twin);
  }

  private boolean isHeldIn(Population population, int entry, Set<Integer> clusters) {
    for (int holder : population.entries().holders(entry)) {
      if (clusters.contains(ledger.clusters().of(holder))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasCompany(Set<Integer> clusters) {
    for (int cluster : clusters) {
      if (ledger.clusters().size(cluster) > 1) {
        return true;
      }
    }
    return false;
  }

  /** One of an entry's holders. */
  private record Held(int by, Evidence evidence) {}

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
            .add(new Held(holder, pair.evidence()));
      }
    }
    return admitted;
  }
}
