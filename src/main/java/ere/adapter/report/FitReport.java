package ere.adapter.report;

import ere.domain.compare.Factor;
import ere.domain.match.Fit;
import java.util.ArrayList;
import java.util.List;

/** What training did to each parameter. */
public final class FitReport {
  private FitReport() {}

  public static String text(Fit fit) {
    return "Trained on %s mentions, of which %s match an earlier one. Weights are in bits.\n\n%s"
        .formatted(Figures.count(fit.mentions()), Figures.count(fit.matched()), table(fit));
  }

  public static String table(Fit fit) {
    List<List<String>> rows = new ArrayList<>();
    addIfMoved(rows, "prior", "", fit.start().priorWeight(), fit.model().priorWeight());
    for (int i = 0; i < fit.start().factors().size(); i++) {
      Factor factor = fit.start().factors().get(i);
      for (int level = 0; level < factor.levels().size(); level++) {
        addIfMoved(
            rows,
            factor.name(),
            factor.levels().get(level).label(),
            fit.start().weight(i, level),
            fit.model().weight(i, level));
      }
    }
    if (rows.isEmpty()) {
      return "Every weight is left at its default.\n";
    }
    return TextTable.of(List.of("Comparison", "Level", "Default", "Trained"), rows)
        + "Each other weight is left at its default.\n";
  }

  private static void addIfMoved(
      List<List<String>> rows, String comparison, String level, double start, double trained) {
    if (start != trained) {
      rows.add(List.of(comparison, level, Figures.bits(start), Figures.bits(trained)));
    }
  }
}
