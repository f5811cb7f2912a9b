package ere.domain.match;

import ere.domain.compare.Bounds;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a model must satisfy, however it was made, to replace the configured one. */
public final class Sanity {

  /** Model files give their weights to two places. */
  private static final double ROUNDING_BITS = 0.011;

  private Sanity() {}

  /** Why the model must not be used; nothing if it may be. */
  public static List<String> problems(Model model, Model configured, Matcher matcher) {
    if (!model.shape().equals(configured.shape())) {
      return List.of(
          "it does not fit the configured comparisons (model: %s; configured: %s)"
              .formatted(model.shape(), configured.shape()));
    }
    List<String> problems = new ArrayList<>();
    List<Bounds> bounds = matcher.bounds(configured);
    for (int i = 0; i < bounds.size() && !model.equals(configured); i++) {
      check(model.factors().get(i), bounds.get(i), problems);
    }
    if (model.priorWeight() > Math.max(0, configured.priorWeight())) {
      problems.add(
          "its prior of %s makes any two mentions a likely match".formatted(model.prior()));
    }
    if (bestWeight(model) <= 0 && bestWeight(configured) > 0) {
      problems.add("it makes even full agreement an unlikely match");
    }
    return problems;
  }

  private static void check(Factor factor, Bounds bounds, List<String> problems) {
    List<Level> levels = factor.levels();
    for (int i = 0; i < levels.size(); i++) {
      Bounds.Range range = bounds.ranges().get(i);
      double bits = levels.get(i).weight();
      if (bits < range.least() - ROUNDING_BITS || bits > range.most() + ROUNDING_BITS) {
        problems.add(
            String.format(
                Locale.ROOT,
                "%s: %s is beyond its range of %+.1f to %+.1f",
                factor.name(),
                shown(levels.get(i)),
                range.least(),
                range.most()));
      }
    }
    Set<Integer> named = new HashSet<>();
    for (Bounds.Order order : bounds.orders()) {
      Level lower = levels.get(order.lower());
      Level higher = levels.get(order.higher());
      if (lower.weight() > higher.weight() + order.leeway() + ROUNDING_BITS
          && named.add(order.higher())) {
        problems.add(
            "%s: %s weighs less than %s".formatted(factor.name(), shown(higher), shown(lower)));
      }
    }
  }

  private static double bestWeight(Model model) {
    double sum = model.priorWeight();
    for (Factor factor : model.factors()) {
      sum += factor.levels().stream().mapToDouble(Level::weight).reduce(0, Math::max);
    }
    return sum;
  }

  private static String shown(Level level) {
    return String.format(Locale.ROOT, "\"%s\" (%+.1f bits)", level.label(), level.weight());
  }
}
