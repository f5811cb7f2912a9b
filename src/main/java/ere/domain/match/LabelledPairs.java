package ere.domain.match;

import ere.domain.compare.Bounds;
import ere.domain.compare.Evidence;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.name.LinkScale;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Pairs that are known to be the same or different, for the {@link Fitter}. Those with equal levels
 * are counted together, so memory does not grow with the pairs.
 */
public final class LabelledPairs {
  /**
   * A name that holds another is most often the same body, and else its sister, branch or
   * foundation. Nobody expects that merge, so one counts as this many missed ones, and what falls
   * short is left to a person.
   */
  private static final double WRONG_PARTIAL_JOIN = 5;

  /** One level of one comparison. */
  record At(int factor, int level) {}

  /**
   * How many pairs have one set of levels.
   *
   * @param wrongJoinCost of such a pair, in missed joins
   */
  record Tally(double same, double different, double wrongJoinCost) {
    private Tally plus(Tally other) {
      return new Tally(same + other.same, different + other.different, wrongJoinCost);
    }
  }

  private final Map<List<At>, Tally> tallies = new LinkedHashMap<>();

  private final Matcher matcher;
  private int matches;

  public LabelledPairs(Matcher matcher) {
    this.matcher = matcher;
  }

  /** A pair that a rule decides teaches nothing: its words could only try to undo the rule. */
  public void add(Evidence evidence, boolean same) {
    matches += same ? 1 : 0;
    if (matcher.isDecidedByRule(evidence)) {
      return;
    }
    add(levels(evidence), same, matcher.leavesWordsInAName(evidence) ? WRONG_PARTIAL_JOIN : 1);
  }

  /** A question and an entry of a register, with their levels of the {@link LinkScale}. */
  public void addLink(Evidence evidence, List<Integer> linkLevels, boolean same) {
    List<At> levels = levels(evidence);
    linkLevels.forEach(level -> levels.add(new At(evidence.comparisons(), level)));
    add(levels, same, 1);
  }

  private void add(List<At> levels, boolean same, double wrongJoinCost) {
    tallies.merge(levels, new Tally(same ? 1 : 0, same ? 0 : 1, wrongJoinCost), Tally::plus);
  }

  private static List<At> levels(Evidence evidence) {
    List<At> levels = new ArrayList<>();
    for (int factor = 0; factor < evidence.comparisons(); factor++) {
      if (evidence.level(factor) != Model.MISSING) {
        levels.add(new At(factor, evidence.level(factor)));
      }
    }
    evidence.findings().stream()
        .sorted((one, other) -> Integer.compare(one.level(), other.level()))
        .forEach(finding -> levels.add(new At(finding.comparison(), finding.level())));
    return levels;
  }

  /** Two identical rows of one entity are a match, and say nothing of how its rows may differ. */
  public void addRepeat() {
    matches++;
  }

  /** Adds other pairs, each counting so many times. */
  public void addAll(LabelledPairs others, double times) {
    matches += others.matches;
    others.tallies.forEach(
        (levels, tally) ->
            tallies.merge(
                levels,
                new Tally(times * tally.same, times * tally.different, tally.wrongJoinCost),
                Tally::plus));
  }

  /** Each mention is taken to have given at most one matching pair. */
  public Fit fit(Model start, int mentions) {
    Model model = new Fitter(start, matcher.bounds(start), tallies).fit();
    return Fit.checked(start, model, matcher, mentions, matches);
  }

  /** The weights of the {@link LinkScale}, beside those of a model that stays as it is. */
  public List<Level> fitLinks(Model pairs) {
    List<Factor> factors = new ArrayList<>(pairs.factors());
    List<Bounds> bounds = new ArrayList<>(factors.stream().map(Bounds::fixedAt).toList());
    factors.add(new Factor(LinkScale.SCALE.name(), LinkScale.SCALE.starts()));
    bounds.add(LinkScale.SCALE.bounds());
    Model fitted = new Fitter(new Model(pairs.prior(), factors), bounds, tallies).fit();
    return fitted.factors().get(factors.size() - 1).levels();
  }
}
