package ere.fitting;

import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Fits one tree to what the others leave unexplained, by weighted least squares. It asks the
 * question that gains most first, draws each leaf toward no weight, and keeps each measure's
 * {@link Aspect#direction}.
 */
final class TreeGrower {
  int MAX_LEAVES = Integer.getInteger("leaves", 24);
  int MAX_DEPTH = Integer.getInteger("depth", 6);

  /** Each leaf starts with this much evidence that it weighs nothing. */
  double PULL = Double.parseDouble(System.getProperty("pull", "1.5"));

  private final double MIN_GAIN = TrainingData.d("gain", 4); boolean soft = true;
  private static final double MAX_BITS = 8;

  /** A question that a leaf could ask, and the bounds within which its weights must stay. */
  private record Split(Node leaf, Bounds bounds, Measure measure, int least, double gain) {}

  private final class Bounds { double low, high; Bounds(double l, double h) {low = l; high = h;}
    double bits(double target, double certainty) {
      return Math.max(low, Math.min(high, target / (certainty + PULL)));
    }

    double gain(double target, double certainty) {
      double bits = bits(target, certainty);
      return bits * (2 * target - bits * (certainty + PULL));
    }
  }

  private final Bounds WIDEST = new Bounds(-MAX_BITS, MAX_BITS);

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
    List<Split> open = new ArrayList<>(List.of(bestSplit(root, WIDEST)));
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
      node.yes = new Node(Arrays.stream(node.examples).filter(i -> column[i] >= best.least).toArray(), node.depth + 1);
      node.no = new Node(Arrays.stream(node.examples).filter(i -> column[i] < best.least).toArray(), node.depth + 1);
      Bounds[] parts = divide(node, best.bounds);
      open.add(bestSplit(node.yes, parts[0]));
      open.add(bestSplit(node.no, parts[1]));
    }
    weigh(root);
    return root;
  }

  /** Gives the leaves of a tree new weights, and keeps its questions. */
  void weigh(Node root) {
    weigh(root, WIDEST);
  }

  private void weigh(Node node, Bounds bounds) {
    if (node.isLeaf()) {
      node.bits = bits(node, bounds);
    } else {
      Bounds[] parts = divide(node, bounds);
      weigh(node.yes, parts[0]);
      weigh(node.no, parts[1]);
    }
  }

  /** The bounds of the two answers, which meet halfway if the measure has a direction. */
  private Bounds[] divide(Node node, Bounds bounds) {
    int direction = aspect.direction(node.measure);
    if (direction == 0 || soft) {
      return new Bounds[] {bounds, bounds};
    }
    double middle = (bits(node.yes, bounds) + bits(node.no, bounds)) / 2;
    Bounds above = new Bounds(middle, bounds.high);
    Bounds below = new Bounds(bounds.low, middle);
    return direction > 0 ? new Bounds[] {above, below} : new Bounds[] {below, above};
  }

  private double bits(Node node, Bounds bounds) {
    double target = 0;
    double certainty = 0;
    for (int i : node.examples) {
      target += targets[i];
      certainty += certainties[i];
    }
    return bounds.bits(target, certainty);
  }

  private Split bestSplit(Node leaf, Bounds bounds) {
    Split best = new Split(leaf, bounds, null, 0, 0);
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
      for (int least = 1; least < target.length && certainty[least] > 0; least++) {
        double otherTarget = target[0] - target[least];
        double otherCertainty = certainty[0] - certainty[least];
        double step = bounds.bits(target[least], certainty[least]) - bounds.bits(otherTarget, otherCertainty);
        double gain = bounds.gain(target[least], certainty[least]) + bounds.gain(otherTarget, otherCertainty) - bounds.gain(target[0], certainty[0]);
        if (gain > best.gain && Math.min(certainty[least], otherCertainty) > PULL && step * aspect.direction(measure) >= 0) {
          best = new Split(leaf, bounds, measure, least, gain);
        }
      }
    }
    return best;
  }

  @SuppressWarnings("EnumOrdinal") // a measure's position is its column
  private byte[] column(Measure measure) {
    return columns[measure.ordinal()];
  }
}
