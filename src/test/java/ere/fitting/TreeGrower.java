package ere.fitting;

import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Fits one tree to what the others leave unexplained, by weighted least squares. It asks the
 * question that gains most first, draws each leaf toward no weight, and asks no question whose
 * answers would go against its measure's {@link Aspect#direction}.
 */
final class TreeGrower {
  /** Each leaf starts with this much evidence that it weighs nothing. */
  static final double PULL = 1.5;

  private static final int MAX_LEAVES = 40;
  private static final int MAX_DEPTH = 7;
  private static final double MIN_GAIN = 3;
  private static final double MAX_BITS = 8;

  /** The best question that a leaf could ask. */
  private record Split(Node leaf, Measure measure, int least, double gain) {}

  private final Aspect aspect;
  private final byte[][] columns;
  private final double[] targets;
  private final double[] certainties;

  /**
   * @param columns each measure's value for each example
   * @param targets the weight that each example asks for, times its certainty
   */
  TreeGrower(Aspect aspect, byte[][] columns, double[] targets, double[] certainties) {
    this.aspect = aspect;
    this.columns = columns;
    this.targets = targets;
    this.certainties = certainties;
  }

  Node grow(int[] examples) {
    Node root = new Node(examples, 0);
    List<Split> open = new ArrayList<>(List.of(bestSplit(root)));
    while (open.size() < MAX_LEAVES) {
      Split best = open.stream().max(Comparator.comparingDouble(Split::gain)).orElseThrow();
      if (best.gain < MIN_GAIN) {
        break;
      }
      open.remove(best);
      Node node = best.leaf;
      byte[] column = column(best.measure);
      node.measure = best.measure;
      node.least = best.least;
      node.yes =
          new Node(
              Arrays.stream(node.examples).filter(i -> column[i] >= best.least).toArray(),
              node.depth + 1);
      node.no =
          new Node(
              Arrays.stream(node.examples).filter(i -> column[i] < best.least).toArray(),
              node.depth + 1);
      open.add(bestSplit(node.yes));
      open.add(bestSplit(node.no));
    }
    weigh(root);
    return root;
  }

  /** Gives the leaves of a tree new weights, and keeps its questions. */
  void weigh(Node tree) {
    for (Node leaf : tree.leaves()) {
      double target = 0;
      double certainty = 0;
      for (int i : leaf.examples) {
        target += targets[i];
        certainty += certainties[i];
      }
      leaf.bits = bits(target, certainty);
    }
  }

  private Split bestSplit(Node leaf) {
    Split best = new Split(leaf, null, 0, 0);
    for (Measure measure : leaf.depth < MAX_DEPTH ? aspect.measures : List.<Measure>of()) {
      // Sums over the examples with at least each value.
      double[] target = new double[Measurements.MAX + 1];
      double[] certainty = new double[target.length];
      byte[] column = column(measure);
      for (int i : leaf.examples) {
        target[column[i]] += targets[i];
        certainty[column[i]] += certainties[i];
      }
      for (int value = Measurements.MAX - 1; value >= 0; value--) {
        target[value] += target[value + 1];
        certainty[value] += certainty[value + 1];
      }
      for (int least = 1; least < target.length && certainty[least] > PULL; least++) {
        double otherTarget = target[0] - target[least];
        double otherCertainty = certainty[0] - certainty[least];
        double step = bits(target[least], certainty[least]) - bits(otherTarget, otherCertainty);
        double gain =
            gain(target[least], certainty[least])
                + gain(otherTarget, otherCertainty)
                - gain(target[0], certainty[0]);
        if (gain > best.gain && otherCertainty > PULL && step * aspect.direction(measure) >= 0) {
          best = new Split(leaf, measure, least, gain);
        }
      }
    }
    return best;
  }

  private static double bits(double target, double certainty) {
    return Math.max(-MAX_BITS, Math.min(MAX_BITS, target / (certainty + PULL)));
  }

  private static double gain(double target, double certainty) {
    double bits = bits(target, certainty);
    return bits * (2 * target - bits * (certainty + PULL));
  }

  @SuppressWarnings("EnumOrdinal") // a measure's position is its column
  private byte[] column(Measure measure) {
    return columns[measure.ordinal()];
  }
}
