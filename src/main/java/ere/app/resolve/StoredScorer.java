package ere.app.resolve;

import ere.domain.cluster.Link;
import ere.domain.match.Profile;
import java.util.ArrayList;
import ere.app.ledger.Ledger;
import ere.domain.match.Matcher;
import ere.domain.model.Model;
import ere.domain.cluster.Scorer;
import java.util.Arrays;
import ere.app.ledger.Population;
import java.util.List;
/** Scores the stored mentions of one type. */
record StoredScorer(Ledger ledger, Population population, Model model) implements Scorer {
  @Override
  public List<Link> links(int mention) {
    Profile profile = ledger.profile(mention);
    return new Linker(ledger).link(population, model, profile, matcher().terms(profile)).links();
  }

  @Override
  public double probability(int mention, int other) {
    byte[] levels = matcher().levels(ledger.profile(mention), ledger.profile(other), population.entries());
    return new Link(other, model.weight(levels), levels).probability();
  }

  @Override
  public boolean areTwins(int mention, int other) {
    return ledger.entryOf(mention) == ledger.entryOf(other);
  }

  @Override
  public boolean contradict(int[] mentions, int[] others) {
    List<Profile> theirs = Arrays.stream(others).mapToObj(ledger::profile).toList();
    List<byte[]> pairs = new ArrayList<>();
    for (int mention : mentions) {
      Profile profile = ledger.profile(mention);
      theirs.forEach(other -> pairs.add(matcher().levels(profile, other, population.entries())));
    }
    return matcher().contradictsMerge(pairs, model);
  }

  private Matcher matcher() {
    return population.type().matcher();
  }
}
