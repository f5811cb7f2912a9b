package ere.domain.training;

import ere.domain.model.Factor;
import ere.domain.model.Level;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a model must satisfy, however it was made, to replace the configured one. */
public final class Sanity {
  /** Odds of a million million to one, which no sample can show. */
  private static final double MAX_BITS = 40;

  /** Levels this close count as tied. */
  static final double TIED_BITS = 1;

  private Sanity() {}

  /** Why the model must not be used; nothing if it may be. */
  public static List<String> problems(Model model, Model configured) {
    if (!model.shape().equals(configured.shape())) {
      return List.of(
          "it does not fit the configured comparisons (model: %s; configured: %s)"
              .formatted(model.shape(), configured.shape()));
    }
    List<String> problems = new ArrayList<>();
    for (int i = 0; i < model.factors().size(); i++) {
      check(model.factors().get(i), configured.factors().get(i), problems);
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

  private static void check(Factor factor, Factor configured, List<String> problems) {
    List<Level> levels = factor.levels();
    for (int i = 0; i < levels.size(); i++) {
      Level level = levels.get(i);
      double start = configured.levels().get(i).weight();
      if (Math.abs(level.weight()) > Math.max(MAX_BITS, Math.abs(start))) {
        problems.add(
            "%s: %s is beyond what a sample can show".formatted(factor.name(), shown(level)));
      }
      for (int j = 0; j < levels.size(); j++) {
        if (configured.levels().get(j).weight() < start
            && levels.get(j).weight() > level.weight() + TIED_BITS) {
          problems.add(
              "%s: %s weighs less than %s"
                  .formatted(factor.name(), shown(level), shown(levels.get(j))));
          break;
        }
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
