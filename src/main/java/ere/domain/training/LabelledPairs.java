package ere.domain.training;

import ere.domain.model.Level;
import ere.domain.model.Model;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Training with labels: logistic regression of the label on the levels, pulled toward the starting
 * weights and held in their order. Counting m and u would take the comparisons as independent;
 * regression finds the weights under which their sum is right. The prior is never changed.
 *
 * <p>Pairs with equal levels are counted together, so memory does not grow with the pairs.
 */
public final class LabelledPairs {
  /** A level seen less often keeps its starting value, unless the order of levels forbids. */
  private static final int MIN_PAIRS = 10;

  /** The standard deviation of a true weight about its starting value. */
  private static final double SPREAD_BITS = 1;

  /** The matches that the starting m counts for. */
  private static final double STARTING_MATCHES = 20;

  private static final double LEEWAY_BITS = 0.9 * Sanity.TIED_BITS;
  private static final double LN_2 = StrictMath.log(2);
  private static final double SETTLED_BITS = 0.001;
  private static final int MAX_ROUNDS = 200;

  /** The pairs with one set of levels. */
  private static final class Cell {
    final byte[] levels;
    long pairs;
    long matches;
    double weight;

    Cell(byte[] levels) {
      this.levels = levels;
    }
  }

  /** One level's weight as it is being fitted. */
  private static final class Parameter {
    final double start;
    final List<Cell> cells = new ArrayList<>();
    double weight;
    long pairs;
    long matches;

    Parameter(Level level) {
      start = level.weight();
      weight = start;
    }

    boolean isSupported() {
      return pairs >= MIN_PAIRS;
    }
  }

  private final Map<ByteBuffer, Cell> cells = new LinkedHashMap<>();

  public void add(byte[] levels, boolean match) {
    Cell cell = cells.computeIfAbsent(ByteBuffer.wrap(levels), unused -> new Cell(levels));
    cell.pairs++;
    cell.matches += match ? 1 : 0;
  }

  /** Each mention is taken to have given at most one matching pair. */
  public Fit fit(Model start, int mentions) {
    List<List<Parameter>> factors = parameters(start);
    double moved = Double.POSITIVE_INFINITY;
    for (int round = 0; round < MAX_ROUNDS && moved > SETTLED_BITS; round++) {
      moved = 0;
      for (List<Parameter> factor : factors) {
        for (Parameter parameter : factor) {
          if (parameter.isSupported()) {
            moved = Math.max(moved, improve(parameter, factor));
          }
        }
      }
    }
    Model model = start.withLevels((factor, at, level) -> fitted(level, factors.get(factor), at));
    long matched = cells.values().stream().mapToLong(cell -> cell.matches).sum();
    return Fit.checked(start, model, mentions, (int) matched);
  }

  private List<List<Parameter>> parameters(Model start) {
    List<List<Parameter>> factors =
        start.factors().stream()
            .map(factor -> factor.levels().stream().map(Parameter::new).toList())
            .toList();
    for (Cell cell : cells.values()) {
      cell.weight = start.weight(cell.levels);
      for (int factor = 0; factor < cell.levels.length; factor++) {
        if (cell.levels[factor] != Model.MISSING) {
          Parameter parameter = factors.get(factor).get(cell.levels[factor]);
          parameter.cells.add(cell);
          parameter.pairs += cell.pairs;
          parameter.matches += cell.matches;
        }
      }
    }
    return factors;
  }

  /** One Newton step of at most a bit. Returns its length. */
  private static double improve(Parameter parameter, List<Parameter> factor) {
    double curvature = 1 / (SPREAD_BITS * SPREAD_BITS);
    double slope = (parameter.start - parameter.weight) * curvature;
    for (Cell cell : parameter.cells) {
      double probability = Model.probability(cell.weight);
      slope += LN_2 * (cell.matches - cell.pairs * probability);
      curvature += LN_2 * LN_2 * cell.pairs * probability * (1 - probability);
    }
    double wanted = parameter.weight + Math.max(-1, Math.min(1, slope / curvature));
    double step = inOrder(wanted, parameter, factor) - parameter.weight;
    parameter.weight += step;
    parameter.cells.forEach(cell -> cell.weight += step);
    return Math.abs(step);
  }

  /** The nearest weight that keeps a level's place among the supported ones. */
  private static double inOrder(double wanted, Parameter parameter, List<Parameter> factor) {
    double weight = wanted;
    for (Parameter other : factor) {
      if (other.isSupported() && other.start > parameter.start) {
        weight = Math.min(weight, other.weight + LEEWAY_BITS);
      } else if (other.isSupported() && other.start < parameter.start) {
        weight = Math.max(weight, other.weight - LEEWAY_BITS);
      }
    }
    return weight;
  }

  private static Level fitted(Level start, List<Parameter> factor, int at) {
    Parameter parameter = factor.get(at);
    double weight = inOrder(parameter.weight, parameter, factor);
    if (weight == parameter.start) {
      return start;
    }
    long matches = factor.stream().mapToLong(level -> level.matches).sum();
    double m = (parameter.matches + STARTING_MATCHES * start.m()) / (matches + STARTING_MATCHES);
    return Level.ofRatio(start.label(), m, StrictMath.pow(2, weight));
  }
}
