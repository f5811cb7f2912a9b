package ere.domain.training;

import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.List;

/**
 * What training made of a sample.
 *
 * @param matched how many mentions of the sample match an earlier one
 * @param problems why the model must not be used; none if it may be
 */
public record Fit(Model start, Model model, int mentions, int matched, List<String> problems) {
  /** Fewer cannot show how matches differ. */
  public static final int MIN_MATCHED = 20;

  /** Whether a sufficient sample gave no reason to move any weight. */
  public boolean bearsOutStart() {
    return matched >= MIN_MATCHED && model.equals(start);
  }

  /** The same sample's result, had it moved no weight. */
  public Fit keepingStart() {
    return checked(start, start, mentions, matched);
  }

  static Fit checked(Model start, Model model, int mentions, int matched) {
    List<String> problems = new ArrayList<>();
    if (matched < MIN_MATCHED) {
      problems.add(
          "only %d of the sample's %d mentions match an earlier one, and %d are needed"
              .formatted(matched, mentions, MIN_MATCHED));
    } else if (model.equals(start)) {
      problems.add("the sample contradicts none of the starting values");
    } else {
      problems.addAll(Sanity.problems(model, start));
    }
    return new Fit(start, model, mentions, matched, List.copyOf(problems));
  }
}
