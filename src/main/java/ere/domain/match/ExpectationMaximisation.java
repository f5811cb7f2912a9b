package ere.domain.match;

import ere.domain.compare.Comparison;
import ere.domain.compare.ContactComparison;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.identifier.RegistrationComparison;
import java.util.List;

/**
 * Training without labels. Each round splits the pairs into matches and others by the current
 * weights, and counts the levels in both. Plain EM would take those shares as the new m and u,
 * which on a few hundred mentions is mostly noise. Here each weight is the one nearest to its
 * starting value that the counts leave plausible, so a level on which the sample says nothing, or
 * nothing new, keeps its starting value exactly. The prior is never changed.
 *
 * <p>The result is the same on every machine: arithmetic is strict, and in a fixed order.
 */
public final class ExpectationMaximisation {
  /** Bounds the time and heap of training, whatever the size of the store. */
  public static final int MAX_MENTIONS = 10_000;

  private static final int MAX_ROUNDS = 25;
  private static final double SETTLED_BITS = 0.01;

  /**
   * Counts treat the comparisons as independent, whereas starting values may allow for names and
   * places going together. A disagreement of this factor is therefore no contradiction.
   */
  private static final double TOLERANCE = 4;

  private ExpectationMaximisation() {}

  public static Fit fit(Model start, List<Profile> profiles, Matcher matcher, Rarity rarity) {
    List<List<PairSample.Pair>> sample = PairSample.of(profiles, matcher, rarity);
    Model model = start;
    for (int round = 0; round < MAX_ROUNDS; round++) {
      Model before = model;
      model = round(start, before, sample, matcher);
      if (model.distance(before) < SETTLED_BITS) {
        break;
      }
    }
    return Fit.checked(start, model, matcher, profiles.size(), matched(model, sample));
  }

  private static Model round(
      Model start, Model current, List<List<PairSample.Pair>> sample, Matcher matcher) {
    LevelCounts[] matches = tallies(start);
    LevelCounts[] others = tallies(start);
    double matchCount = 0;
    double otherCount = 0;
    for (List<PairSample.Pair> pairs : sample) {
      double[] probabilities = new double[pairs.size()];
      double expected = 0;
      for (int i = 0; i < probabilities.length; i++) {
        probabilities[i] = Model.probability(current.weight(pairs.get(i).evidence()));
        expected += probabilities[i];
        matchCount += probabilities[i] * pairs.get(i).standsFor();
        otherCount += (1 - probabilities[i]) * pairs.get(i).standsFor();
      }
      for (int factor = 0; factor < matches.length; factor++) {
        for (int i = 0; i < probabilities.length; i++) {
          PairSample.Pair pair = pairs.get(i);
          // A mention counts as one match at most, or one frequent entity would set every m.
          matches[factor].add(
              pair.evidence().level(factor), probabilities[i] / Math.max(1, expected));
          others[factor].add(
              pair.evidence().level(factor), (1 - probabilities[i]) * pair.standsFor());
        }
        matches[factor].endMention();
        others[factor].endMention();
      }
    }
    // Where matches are more frequent than the prior says, the weights must make up for it. Without
    // this allowance each round would lower them and so find fewer matches, until none is left.
    double allowance =
        Math.max(1, matchCount / Math.max(1, otherCount) * (1 - start.prior()) / start.prior());
    return start.withLevels(
        (factor, at, level) ->
            dependsOnOthers(matcher.comparisons().get(factor))
                ? level
                : nearestPlausible(level, at, matches[factor], others[factor], allowance));
  }

  /** This method takes comparisons as independent, and what a number means depends on the names. */
  private static boolean dependsOnOthers(Comparison<?> comparison) {
    return comparison.scale() != null
        || comparison instanceof RegistrationComparison
        || (comparison instanceof ContactComparison contact && contact.ofOrganisations());
  }

  private static Level nearestPlausible(
      Level start, int at, LevelCounts matches, LevelCounts others, double allowance) {
    double lowest = matches.least(at) / others.most(at) / TOLERANCE;
    double highest = matches.most(at) / others.least(at) * TOLERANCE * allowance;
    double ratio = start.m() / start.u();
    if (ratio >= lowest && ratio <= highest) {
      return start;
    }
    double m = Math.min(Math.max(start.m(), matches.least(at)), matches.most(at));
    return Level.ofRatio(start.label(), m, ratio < lowest ? lowest : highest);
  }

  private static LevelCounts[] tallies(Model model) {
    LevelCounts[] tallies = new LevelCounts[model.factors().size()];
    for (int i = 0; i < tallies.length; i++) {
      tallies[i] = new LevelCounts(model.factors().get(i).levels().size());
    }
    return tallies;
  }

  private static int matched(Model model, List<List<PairSample.Pair>> sample) {
    int matched = 0;
    for (List<PairSample.Pair> pairs : sample) {
      for (PairSample.Pair pair : pairs) {
        if (model.weight(pair.evidence()) > 0) {
          matched++;
          break;
        }
      }
    }
    return matched;
  }
}
