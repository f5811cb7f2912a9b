package ere.app.resolve;

import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.name.LinkScale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Shares a question out among its rivals. Of those that the same words name at most one is right,
 * or none, so each scores its odds over one plus the odds of them all. One that stands alone keeps
 * its probability, and two equal ones get under half each.
 */
record Shares(Verdict verdict, List<Shares.Scored> best) {
  /** Beyond this the odds of a sure pair tell nothing more, and might overflow. */
  private static final double MOST_BITS = 200;

  record Scored(Rival rival, double weight, double score) {}

  /** Each entry once, by its best part: the match first, and then by their scores. */
  static Shares of(List<Rival> rivals, List<Level> scale, EntityType type) {
    List<Scored> alone =
        rivals.stream()
            .map(rival -> new Scored(rival, Math.min(MOST_BITS, rival.weight(scale)), 0))
            .toList();
    List<Scored> all = new ArrayList<>();
    for (Scored one : alone) {
      if (Math.max(one.weight, one.rival.link().weight()) >= type.minLinkWeight()
          || one.rival.renamed()) {
        all.add(new Scored(one.rival, one.weight, score(one, alone)));
      }
    }
    all.sort(Comparator.comparingDouble(one -> -one.score));
    Set<Integer> seen = new HashSet<>();
    all.removeIf(one -> !seen.add(one.rival.cluster()));

    List<Scored> named =
        all.stream()
            .filter(
                one ->
                    Model.probability(one.weight) >= type.threshold()
                        && !one.rival.name().underABody())
            .toList();
    // Where a text names a unit and its parent, the parent is meant, even if it is no entry. Two
    // other bodies tie.
    List<Scored> parents = named.stream().filter(one -> !one.rival.name().unit()).toList();
    List<Scored> meant =
        (parents.isEmpty() ? named : parents)
            .stream().filter(one -> one.score >= type.threshold() && one.score > 0.5).toList();
    if (meant.size() == 1
        && all.stream().noneMatch(other -> isNamedBeside(other, meant.get(0), scale, type))) {
      all.remove(meant.get(0));
      all.add(0, meant.get(0));
      return new Shares(Verdict.MATCH, all);
    }
    return new Shares(named.isEmpty() ? Verdict.NONE : Verdict.TIE, all);
  }

  /** Whether other words of the text match another body, before the rest of the text is weighed. */
  private static boolean isNamedBeside(
      Scored other, Scored best, List<Level> scale, EntityType type) {
    return (other.rival.name().parts() & best.rival.name().parts()) == 0
        && !other.rival.name().unit()
        && other.weight - scale.get(LinkScale.AMONG_OTHERS).weight()
            >= Model.weightOf(type.threshold())
        && other.rival.link().probability() >= type.threshold();
  }

  private static double score(Scored one, List<Scored> all) {
    Map<Integer, Double> rivalOdds = new HashMap<>();
    for (Scored other : all) {
      if (one.rival.competesWith(other.rival)) {
        rivalOdds.merge(other.rival.cluster(), StrictMath.pow(2, other.weight), Math::max);
      }
    }
    double odds = StrictMath.pow(2, one.weight);
    double others = rivalOdds.values().stream().reduce(1.0, Double::sum);
    return Math.min(odds / (odds + others), 1 - 1e-9);
  }
}
