package ere.fitting;

import ere.domain.address.AddressLevel;
import ere.domain.measure.Measure;
import ere.domain.model.Model;
import ere.domain.name.NameLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Logistic regression of the label on the levels and on one tree for each {@link Aspect}. In each
 * round every tree in turn is grown afresh on what the rest leave unexplained, and replaces the old
 * one if it does better. Nothing is random and all arithmetic is strict, so the same examples
 * always give the same file.
 */
@SuppressWarnings("EnumOrdinal") // levels and measures are found by position
final class Fitter {
  private static final int GROWING_ROUNDS = 16;
  private static final int SETTLING_ROUNDS = 5;
  private static final double LN_2 = StrictMath.log(2);
  private static final double PRIOR_BITS = -13;

  /** Keeps one wrongly labelled pair from asking for any number of bits. */
  private static final double MIN_VARIANCE = 0.03;

  /** How firmly the weight of a name's or an address's own level is held to where it starts. */
  private static final double LEVEL_PULL = 20;

  /** Where fitting starts, by {@link NameLevel}. No example has a conflict, so those stay. */
  private static final double[] NAME_BITS = {
    18.5, 13, 17, 16, 16, 12, 9, 12, 9, 7, 8, 6, 6, 6, 6, 4, 6, 2, -4.3
  };

  private static final double[] ADDRESS_BITS = {8, 6, 4, 6, 2, 0.5, 0, 0, -1, -1, -2, -2.5, -8};

  private static final String HEAD =
      """
      # Written by "make model": the default weights of names and addresses. docs/matching.md explains them.
      # A level is its bits, its share of the pairs that are one entity, and its label. A tree asks about
      # the measurements of a pair, and each of its leaves is a level.
      """;

  private final List<Example> examples;
  private final byte[][] columns = new byte[Measure.values().length][];
  private final double[] sums;
  private final double[] targets;
  private final double[] certainties;
  private final List<Node> names = new ArrayList<>();
  private final List<Node> addresses = new ArrayList<>();
  private final Map<Aspect, Node> trees = new EnumMap<>(Aspect.class);

  private Fitter(List<Example> examples) {
    this.examples = examples;
    sums = new double[examples.size()];
    targets = new double[sums.length];
    certainties = new double[sums.length];
    Arrays.fill(sums, PRIOR_BITS);
    for (Measure measure : Measure.values()) {
      byte[] column = new byte[sums.length];
      columns[measure.ordinal()] = column;
      for (int i = 0; i < column.length; i++) {
        column[i] = (byte) examples.get(i).measured().get(measure);
      }
    }
    for (double bits : NAME_BITS) {
      names.add(leaf(bits, i -> examples.get(i).name().ordinal() == names.size()));
    }
    for (double bits : ADDRESS_BITS) {
      addresses.add(leaf(bits, i -> examples.get(i).address() == addresses.size()));
    }
  }

  /** The text of weights that have seen no example, and have no trees. */
  static String start() {
    return new Fitter(List.of()).text();
  }

  /** The text of {@code weights.txt}. */
  static String fit(List<Example> examples) {
    Fitter fitter = new Fitter(examples);
    for (Aspect aspect : Aspect.values()) {
      fitter.trees.put(aspect, fitter.leaf(0, i -> aspect.appliesTo(examples.get(i))));
    }
    for (int round = 0; round < GROWING_ROUNDS + SETTLING_ROUNDS; round++) {
      fitter.weighLevels(fitter.names, NAME_BITS);
      fitter.weighLevels(fitter.addresses, ADDRESS_BITS);
      for (Aspect aspect : Aspect.values()) {
        fitter.improve(aspect, round < GROWING_ROUNDS);
      }
    }
    return fitter.text();
  }

  private Node leaf(double bits, IntPredicate holds) {
    Node leaf = new Node(IntStream.range(0, sums.length).filter(holds).toArray(), 0);
    leaf.bits = bits;
    add(leaf, 1);
    return leaf;
  }

  /** Addresses keep their order, and stay below where the best starts: none may undo a conflict. */
  private void weighLevels(List<Node> levels, double[] start) {
    for (int at = 0; at < start.length; at++) {
      Node level = levels.get(at);
      linearise(level);
      double target = LEVEL_PULL * start[at];
      double certainty = LEVEL_PULL;
      for (int i : level.examples) {
        target += targets[i];
        certainty += certainties[i];
      }
      add(level, -1);
      level.bits =
          Math.min(
              levels == addresses && at > 0 ? levels.get(at - 1).bits : start[0],
              target / certainty);
      add(level, 1);
    }
  }

  private void improve(Aspect aspect, boolean regrow) {
    TreeGrower grower = new TreeGrower(aspect, columns, targets, certainties);
    Node old = trees.get(aspect);
    reweigh(old, grower);
    if (regrow) {
      double before = loss(old);
      linearise(old);
      Node fresh = grower.grow(old.examples);
      add(old, -1);
      add(fresh, 1);
      reweigh(fresh, grower);
      if (loss(fresh) < before) {
        trees.put(aspect, fresh);
      } else {
        add(fresh, -1);
        add(old, 1);
      }
    }
  }

  private void reweigh(Node tree, TreeGrower grower) {
    linearise(tree);
    add(tree, -1);
    grower.weigh(tree);
    add(tree, 1);
  }

  /** Newton's step: the weight that each example asks of a tree, and how certain that is. */
  private void linearise(Node tree) {
    for (Node leaf : tree.leaves()) {
      for (int i : leaf.examples) {
        Example example = examples.get(i);
        double p = Model.probability(sums[i]);
        certainties[i] = example.weight() * LN_2 * LN_2 * Math.max(MIN_VARIANCE, p * (1 - p));
        targets[i] =
            certainties[i] * leaf.bits
                + example.weight() * LN_2 * (p * example.ifSame() / likelihood(example, p) - p);
      }
    }
  }

  private static double likelihood(Example example, double p) {
    return p * example.ifSame() + (1 - p) * example.ifOther();
  }

  private double loss(Node tree) {
    double loss = 0;
    for (Node leaf : tree.leaves()) {
      loss += TreeGrower.PULL * leaf.bits * leaf.bits / 2;
      for (int i : leaf.examples) {
        Example example = examples.get(i);
        loss -= example.weight() * StrictMath.log(likelihood(example, Model.probability(sums[i])));
      }
    }
    return loss;
  }

  private void add(Node tree, int sign) {
    for (Node leaf : tree.leaves()) {
      for (int i : leaf.examples) {
        sums[i] += sign * leaf.bits;
      }
    }
  }

  private String text() {
    StringBuilder text = new StringBuilder(HEAD);
    writeLevels("name", names, NameLevel.labels(), text);
    writeLevels("address", addresses, AddressLevel.labels(), text);
    trees.forEach(
        (aspect, tree) ->
            writeTree(tree, tree.leaves(), text.append("\n[" + aspect.section + "]\n")));
    return text.toString();
  }

  private void writeLevels(
      String section, List<Node> all, List<String> labels, StringBuilder text) {
    text.append("\n[" + section + "]\n");
    for (int i = 0; i < all.size(); i++) {
      text.append(level(all.get(i), all) + " " + labels.get(i) + "\n");
    }
  }

  private void writeTree(Node node, List<Node> leaves, StringBuilder text) {
    String indent = "  ".repeat(node.depth);
    if (node.isLeaf()) {
      text.append(indent + level(node, leaves) + "\n");
    } else {
      writeTree(
          node.yes,
          leaves,
          text.append(indent + "if " + node.measure + " >= " + node.least + "\n"));
      writeTree(node.no, leaves, text.append(indent + "else\n"));
    }
  }

  private String level(Node level, List<Node> all) {
    double share =
        (1 + matches(level))
            / all.stream().mapToDouble(one -> 1 + matches(one)).reduce(0, Double::sum);
    return String.format(Locale.ROOT, "%+.2f %.5f", level.bits, Math.max(share, 1e-5));
  }

  private double matches(Node level) {
    double matches = 0;
    for (int i : level.examples) {
      matches += examples.get(i).match() ? examples.get(i).weight() : 0;
    }
    return matches;
  }
}
