package ere.domain.compare;

import ere.domain.InvalidInputException;

/**
 * One outcome of a comparison.
 *
 * @param m its probability among pairs of the same entity
 * @param u its probability among other pairs
 */
public record Level(String label, double m, double u) {
  public Level {
    if (!(m > 0
        && m <= 1
        && u > 0
        && u <= 1
        && Double.isFinite(m / u))) { // negated so that NaN fails too
      throw new InvalidInputException(
          "level \"%s\" needs m and u above 0 and at most 1, not %s and %s".formatted(label, m, u));
    }
  }

  /** The level with this ratio of m to u, and an m no higher than keeps u a probability. */
  public static Level ofRatio(String label, double m, double ratio) {
    return m > ratio ? new Level(label, ratio, 1) : new Level(label, m, m / ratio);
  }

  /**
   * A level from what can be estimated well: its share of the matches, which is m, and its weight.
   */
  public static Level ofShare(String label, double share, double bits) {
    return new Level(label, share, share / StrictMath.pow(2, bits));
  }

  /** A level of which only the weight is known. */
  public static Level ofBits(String label, double bits) {
    return new Level(label, Model.probability(bits), Model.probability(-bits));
  }

  /** Evidence for a match, in bits. */
  public double weight() {
    return Model.log2(m / u);
  }
}
