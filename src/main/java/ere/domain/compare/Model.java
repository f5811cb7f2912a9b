package ere.domain.compare;

import ere.domain.InvalidInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A frozen Fellegi-Sunter model: a pair's log odds are the prior's plus the weight of each level
 * that its {@link Evidence} holds.
 */
public final class Model {
  /** The level of a comparison for which either side has no value. It weighs nothing. */
  public static final int MISSING = -1;

  private final double prior;
  private final List<Factor> factors;
  private final double priorWeight;
  private final double[][] weights;

  public Model(double prior, List<Factor> factors) {
    if (!(prior > 0 && prior < 1)) {
      throw new InvalidInputException("the prior must be above 0 and below 1, not " + prior);
    }
    this.prior = prior;
    this.factors = List.copyOf(factors);
    this.priorWeight = weightOf(prior);
    this.weights =
        factors.stream()
            .map(factor -> factor.levels().stream().mapToDouble(Level::weight).toArray())
            .toArray(double[][]::new);
  }

  public double prior() {
    return prior;
  }

  public double priorWeight() {
    return priorWeight;
  }

  public List<Factor> factors() {
    return factors;
  }

  /** The log2 odds of a pair. */
  public double weight(Evidence evidence) {
    double sum = priorWeight;
    for (int factor = 0; factor < weights.length; factor++) {
      sum += weight(factor, evidence.level(factor));
    }
    Findings findings = evidence.findings();
    for (int i = 0; i < findings.size(); i++) {
      sum += weights[findings.comparison(i)][findings.level(i)];
    }
    return sum;
  }

  public double weight(int factor, int level) {
    return level == MISSING ? 0 : weights[factor][level];
  }

  /** Gives the level that replaces the one at a position in a factor. */
  @FunctionalInterface
  public interface Revision {
    Level of(int factor, int position, Level level);
  }

  /** A model of the same shape and prior. */
  public Model withLevels(Revision revision) {
    List<Factor> revised = new ArrayList<>();
    for (Factor factor : factors) {
      List<Level> levels = new ArrayList<>();
      for (Level level : factor.levels()) {
        levels.add(revision.of(revised.size(), levels.size(), level));
      }
      revised.add(new Factor(factor.name(), levels));
    }
    return new Model(prior, revised);
  }

  /**
   * These weights in another model's shape, with its own for the levels that only it has. Empty if
   * a factor of both has lost a level, since the others may then mean something else.
   */
  public Optional<Model> widenedTo(Model other) {
    Map<List<String>, Level> own = new HashMap<>();
    for (Factor factor : factors) {
      factor.levels().forEach(level -> own.put(List.of(factor.name(), level.label()), level));
    }
    List<String> names = other.factors.stream().map(Factor::name).toList();
    Model widened =
        other.withLevels(
            (factor, at, level) ->
                Objects.requireNonNullElse(
                    own.remove(List.of(names.get(factor), level.label())), level));
    return own.keySet().stream().anyMatch(lost -> names.contains(lost.get(0)))
        ? Optional.empty()
        : Optional.of(new Model(prior, widened.factors));
  }

  /** The most bits by which a level's weight differs in another model of the same shape. */
  public double distance(Model other) {
    double most = 0;
    for (int factor = 0; factor < weights.length; factor++) {
      for (int level = 0; level < weights[factor].length; level++) {
        most = Math.max(most, Math.abs(weight(factor, level) - other.weight(factor, level)));
      }
    }
    return most;
  }

  /** Models of one shape can stand in for each other. */
  public String shape() {
    return factors.stream().map(Factor::shape).collect(Collectors.joining("; "));
  }

  /** StrictMath, here and below, gives every machine the same placements. */
  public static double probability(double weight) {
    return 1 / (1 + StrictMath.exp(-weight * LN_2));
  }

  public static double weightOf(double probability) {
    return log2(probability / (1 - probability));
  }

  static double log2(double value) {
    return StrictMath.log(value) / LN_2;
  }

  private static final double LN_2 = StrictMath.log(2);

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Model model && prior == model.prior && factors.equals(model.factors));
  }

  @Override
  public int hashCode() {
    return Objects.hash(prior, factors);
  }

  @Override
  public String toString() {
    return "Model[prior=" + prior + ", " + factors + "]";
  }
}
