package ere.domain.match;

import ere.domain.compare.Model;

/**
 * How often each level of one comparison occurs in one class of pairs. Pairs that share a mention
 * are not independent, so the margin of error goes by how many mentions contribute.
 */
final class LevelCounts {
  /** Standard errors. A model has some fifty levels, and none should move by chance. */
  private static final double Z = 3;

  private final double[] sums;
  private final double[] squares;
  private final double[] ofThisMention;
  private double total;

  LevelCounts(int levels) {
    sums = new double[levels];
    squares = new double[levels];
    ofThisMention = new double[levels];
  }

  void add(int level, double pairs) {
    if (level != Model.MISSING) {
      ofThisMention[level] += pairs;
      total += pairs;
    }
  }

  void endMention() {
    for (int level = 0; level < sums.length; level++) {
      sums[level] += ofThisMention[level];
      squares[level] += ofThisMention[level] * ofThisMention[level];
      ofThisMention[level] = 0;
    }
  }

  /** The lowest share of the level that the sample leaves plausible. */
  double least(int level) {
    return total == 0 ? 0 : bound(level, -1);
  }

  double most(int level) {
    return total == 0 ? 1 : Math.min(1, bound(level, 1));
  }

  /** The score interval of a Poisson count, in units of one mention's typical contribution. */
  private double bound(int level, int side) {
    double unit = sums[level] == 0 ? 1 : Math.max(1, squares[level] / sums[level]);
    double root = StrictMath.sqrt(sums[level] / unit + Z * Z / 4) + side * Z / 2;
    return root * root * unit / total;
  }
}
