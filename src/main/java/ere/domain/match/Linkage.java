package ere.domain.match;

import ere.domain.compare.Model;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Weighs the entities that one question fits, of which at most one is right.
 *
 * <p>An entity's score is the probability that it fits by itself, times its share of the odds of
 * all the rivals. So one that stands alone keeps its probability, and two equal ones get half each.
 */
public final class Linkage {
  /**
   * The model's prior is for a file that is matched against itself. One links to a register because
   * most rows are expected in it, which is taken as odds of four to one.
   */
  private static final double EXPECTED_BITS = 2;

  /**
   * The model forgives "Practice" for "Surgery". But a register that lists both has told them
   * apart, so the one that is spelled as asked is preferred. This only divides the shares, and
   * never makes up for another town or number.
   */
  private static final double SPELLING_BITS = 5;

  /**
   * The model also forgives another address, since a company has several. Between two entries of a
   * register the nearer is preferred, by so much for each grade.
   */
  private static final double NEARNESS_BITS = 1;

  /**
   * The model sees one pair, and so cannot tell "the only name like this" from "one of many such
   * names". A lead in letters over every other entry says which, and gives so many bits for each
   * whole point above or below the usual.
   */
  private static final double LEAD_BITS = 6;

  private static final double USUAL_LEAD = 0.2;

  /** In a small register every entry leads, which must not make a poor fit a match. */
  private static final double MOST_FOR_A_LEAD = 2;

  /** What became of a question. */
  public enum Verdict {
    MATCH,
    /** The best would match by itself, and another is about as good. */
    TIE,
    NONE
  }

  /**
   * An entity that may be the one.
   *
   * @param weight the model's log2 odds for the pair
   * @param nearness see {@link ere.domain.address.AddressComparison#nearness}; 0 without an address
   * @param lead from -1 to 1, how much more its name resembles the question's than any other
   *     entity's does; empty where the match does not rest on that
   */
  public record Rival(double weight, boolean spelledAlike, int nearness, OptionalDouble lead) {
    private double preference() {
      return weight + (spelledAlike ? SPELLING_BITS : 0) + nearness * NEARNESS_BITS;
    }

    private double alone() {
      return probability(weight);
    }

    private double amongOthers() {
      double bits = LEAD_BITS * (lead.orElse(USUAL_LEAD) - USUAL_LEAD);
      return probability(weight + Math.min(bits, MOST_FOR_A_LEAD));
    }

    private static double probability(double bits) {
      return Math.min(Model.probability(bits + EXPECTED_BITS), 1 - 1e-9);
    }
  }

  private final double[] scores;
  private final Verdict verdict;

  /**
   * @param threshold the score needed for a match, which is also more than half in any case
   */
  public Linkage(List<Rival> rivals, double threshold) {
    double most = rivals.stream().mapToDouble(Rival::preference).max().orElse(0);
    scores = new double[rivals.size()];
    double sum = 0;
    for (int i = 0; i < scores.length; i++) {
      scores[i] = StrictMath.pow(2, rivals.get(i).preference() - most);
      sum += scores[i];
    }
    Verdict best = Verdict.NONE;
    for (int i = 0; i < scores.length; i++) {
      double share = scores[i] / sum;
      double alone = rivals.get(i).alone();
      scores[i] = rivals.get(i).amongOthers() * share;
      if (scores[i] >= threshold && share > 0.5) {
        best = Verdict.MATCH;
      } else if (alone >= threshold
          && (share <= 0.5 || alone * share < threshold)
          && best == Verdict.NONE) {
        best = Verdict.TIE;
      }
    }
    verdict = best;
  }

  public Verdict verdict() {
    return verdict;
  }

  public double score(int rival) {
    return scores[rival];
  }
}
