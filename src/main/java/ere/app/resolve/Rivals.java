package ere.app.resolve;

import ere.domain.cluster.Link;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.identifier.RegistrationComparison;
import ere.domain.match.Matcher;
import ere.domain.match.Sieve;
import ere.domain.name.LinkScale;
import ere.domain.name.NameComparison;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the entries that a question may mean: by its whole text, and else by the text's parts. */
final class Rivals {
  private final Resolver resolver;
  private final Ledger ledger;
  private final Population population;
  private final Matcher matcher;
  private final Model model;
  private final int names;
  private final int numbers;

  final Sieve sieve;

  Rivals(Resolver resolver, String type) {
    this.resolver = resolver;
    ledger = resolver.ledger;
    population = ledger.population(type);
    matcher = population.type().matcher();
    model = resolver.model(type).model();
    names = matcher.position(NameComparison.class);
    numbers = matcher.position(RegistrationComparison.class);
    sieve = resolver.models.sieve(population.type());
  }

  List<Rival> of(Submission question, Compared whole) {
    List<Rival> rivals = among(whole, TextParts.Name.whole(question.values), false);
    if (names >= 0 && rivals.stream().noneMatch(this::isNamedInFull)) {
      TextParts text =
          new TextParts(
              question.values,
              (NameComparison) matcher.comparisons().get(names),
              population.entries());
      if (text.givesAPlace()) {
        rivals = among(List.of(text.whole()), text.givesTheTown());
      }
      rivals.addAll(among(text.names(), true));
    }
    return preferringAsAsked(rivals);
  }

  private List<Rival> among(List<TextParts.Name> names, boolean mustBeThere) {
    List<Arrivals.Turn> turns =
        names.stream()
            .map(name -> matcher.profile(name.values()))
            .map(profile -> population.now(profile, matcher.terms(profile)))
            .toList();
    List<Compared> compared = Compared.together(population, sieve, turns);
    List<Rival> rivals = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      rivals.addAll(among(compared.get(i), names.get(i), mustBeThere));
    }
    return rivals;
  }

  private boolean isNamedInFull(Rival rival) {
    int level = rival.link().evidence().level(names);
    return level != Model.MISSING
        && NameComparison.extent(level) == NameAgreement.Extent.WHOLE
        && rival.link().probability() >= population.type().threshold();
  }

  /**
   * Each cluster by its member that fits best.
   *
   * @param mustBeThere whether another place rules an entry out
   */
  private List<Rival> among(Compared compared, TextParts.Name name, boolean mustBeThere) {
    List<Rival> rivals = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    LookAlikes lookAlikes = new LookAlikes(compared, population, ledger.clusters());
    for (Link found :
        resolver.linker.link(population, model, compared, false, weakest(compared)).links()) {
      int cluster = ledger.clusters().of(found.other());
      if (!seen.add(cluster)) {
        continue;
      }
      Link link = believingItsNumber(found);
      Evidence pair = link.evidence();
      List<Integer> levels = LinkScale.levels(pair, names, () -> lookAlikes.besides(cluster, pair));

      levels.addAll(name.levels());
      if (mustBeThere && matcher.isElsewhere(pair)) {
        levels.add(LinkScale.ELSEWHERE);
      }
      rivals.add(new Rival(cluster, link, compared.turn.profile, name, levels, hasItsNumber(pair)));
    }
    return rivals;
  }

  /** Whoever has the question's number is of interest, however little else fits. */
  private double weakest(Compared compared) {
    if (compared.pairs.stream().anyMatch(pair -> hasItsNumber(pair.evidence()))) {
      return Double.NEGATIVE_INFINITY;
    }
    return Math.min(
        population.type().minLinkWeight(),
        Model.weightOf(population.type().threshold()) - LinkScale.MOST_BITS);
  }

  private boolean hasItsNumber(Evidence pair) {
    return numbers >= 0 && pair.level(numbers) == RegistrationComparison.SAME_BUT_UNRELATED;
  }

  /** With no name to cast doubt on it, a number counts as it does between related names. */
  private Link believingItsNumber(Link link) {
    if (!hasItsNumber(link.evidence()) || link.evidence().level(names) != Model.MISSING) {
      return link;
    }
    Evidence believed = link.evidence().withLevel(numbers, RegistrationComparison.SAME);
    return new Link(link.other(), model.weight(believed), believed);
  }

  /**
   * The model forgives "Practice" for "Surgery", but a register that lists both has told them
   * apart.
   */
  private List<Rival> preferringAsAsked(List<Rival> rivals) {
    if (names >= 0 && rivals.size() > 1) {
      List<Rival> asAsked =
          rivals.stream()
              .filter(
                  rival ->
                      isNamedInFull(rival)
                          && rival.asked().isSpelledLike(ledger.profile(rival.link().other())))
              .toList();
      for (Rival rival : rivals) {
        if (!asAsked.contains(rival) && asAsked.stream().anyMatch(rival::competesWith)) {
          rival.levels().add(LinkScale.RIVAL_AS_ASKED);
        }
      }
    }
    return rivals;
  }
}
