package ere.app.operation;

import ere.app.review.LabelledRows;
import ere.domain.compare.Model;
import ere.domain.match.Fit;
import org.jspecify.annotations.Nullable;

/** Fits a model to labelled rows. Weights that do worse on them than the defaults are dropped. */
public record TrainOnLabels(LabelledRows rows) {
  /** B-cubed F1 on the rows. */
  public record Gain(double withDefaults, double trained) {}

  /** {@code gain} is null if the fit has problems. */
  public record LabelledFit(Fit fit, @Nullable Gain gain) {}

  public LabelledFit run() {
    Fit fit = rows.fit();
    if (!fit.problems().isEmpty()) {
      return new LabelledFit(fit, null);
    }
    Gain gain = new Gain(f1(fit.start()), f1(fit.model()));
    return new LabelledFit(gain.trained() < gain.withDefaults() ? fit.keepingStart() : fit, gain);
  }

  private double f1(Model model) {
    return rows.evaluate(model).accuracy().bCubed().f1();
  }
}
