package ere.app.resolve;

import ere.domain.cluster.Healing;
import ere.domain.cluster.Link;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Placement;
import ere.domain.cluster.PlacementRule;
import ere.domain.cluster.Placing;
import ere.domain.cluster.Scorer;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Scores and places the mentions of one type, under one model. */
record TypeResolver(Ledger ledger, Population population, Model model) implements Scorer {
  @Override
  public List<Link> links(int mention) {
    Profile profile = ledger.profile(mention);
    Compared compared = Compared.now(population, profile, matcher().terms(profile));
    return new Linker(ledger).link(population, model, compared).links();
  }

  @Override
  public double probability(int mention, int other) {
    return Model.probability(model.weight(amid(ledger.profile(mention), ledger.profile(other))));
  }

  /** As the pair weighs in today's collection, apart from any cluster. */
  Evidence amid(Profile incoming, Profile stored) {
    Evidence evidence = matcher().compare(incoming, stored, population.entries());
    return matcher().prior().concerns(evidence)
        ? matcher()
            .prior()
            .addTo(evidence, population.entries().sureShares().of(matcher().terms(incoming)), 0)
        : evidence;
  }

  @Override
  public boolean areTwins(int mention, int other) {
    return ledger.entryOf(mention) == ledger.entryOf(other);
  }

  @Override
  public boolean contradict(int[] mentions, int[] others) {
    List<Profile> theirs = Arrays.stream(others).mapToObj(ledger::profile).toList();
    List<Evidence> pairs = new ArrayList<>();
    for (int mention : mentions) {
      Profile own = ledger.profile(mention);
      for (Profile other : theirs) {
        Evidence pair = matcher().compare(own, other, population.entries());
        if (matcher().isRuledOut(pair)) {
          return true;
        }
        pairs.add(pair);
      }
    }
    return matcher().lieApart(pairs);
  }

  /** Where the next mention goes, once the clusters that it bridges have merged. */
  Placement place(Linker.Linked linked, Terms terms, Moves moves, Placing.Rules rules) {
    PlacementRule rule = population.type().placementRule();
    IntPredicate saysMore = other -> matcher().terms(ledger.profile(other)).words() > terms.words();
    return new Placing(rule, ledger.clusters(), rules)
        .place(
            ledger.mentionCount(),
            linked.links(),
            allowed -> {
              // A twin brings nothing that its clusters have not been tried with.
              if (allowed.size() > 1 && linked.twinEntry() < 0) {
                new Healing(moves, rules, rule, this).bridge(allowed, saysMore);
              }
            });
  }

  private Matcher matcher() {
    return population.type().matcher();
  }
}
