package ere.app.operation;

import ere.app.review.Evaluation;
import ere.app.review.LabelledRows;
import ere.domain.compare.Model;
import org.jspecify.annotations.Nullable;

/**
 * Resolves labelled rows in an empty store, and measures the result.
 *
 * @param model null for what a new deployment would use
 */
public record Evaluate(LabelledRows rows, @Nullable Model model) {
  public Evaluation run() {
    return model == null ? rows.evaluate() : rows.evaluate(model);
  }
}
