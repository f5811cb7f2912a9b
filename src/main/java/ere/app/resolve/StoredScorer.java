package ere.app.resolve;

import ere.app.ledger.Ledger;
import ere.app.ledger.Population;
import ere.domain.cluster.Healing;
import ere.domain.cluster.Link;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Scorer;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.model.Evidence;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Scores the stored mentions of one type. */
record StoredScorer(Ledger ledger, Population population, Model model) implements Scorer {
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

  /** Merges the clusters that the next mention bridges. */
  void heal(Linker.Linked linked, Terms terms, Moves moves, Healing.Veto veto) {
    // A twin brings nothing that its clusters have not been tried with.
    if (linked.links().size() > 1 && linked.twinEntry() < 0) {
      new Healing(moves, veto, population.type().placementRule(), this)
          .bridge(
              linked.links(),
              other -> matcher().terms(ledger.profile(other)).words() > terms.words());
    }
  }

  private Matcher matcher() {
    return population.type().matcher();
  }
}
