package ere.domain.match;

import ere.domain.compare.Model;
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
    return new Fit(start, start, mentions, matched, List.of(unmoved(mentions, matched)));
  }

  static Fit checked(Model start, Model model, Matcher matcher, int mentions, int matched) {
    List<String> problems =
        matched < MIN_MATCHED || model.equals(start)
            ? List.of(unmoved(mentions, matched))
            : Sanity.problems(model, start, matcher);
    return new Fit(start, model, mentions, matched, List.copyOf(problems));
  }

  private static String unmoved(int mentions, int matched) {
    return matched < MIN_MATCHED
        ? "only %d of the sample's %d mentions match an earlier one, and %d are needed"
            .formatted(matched, mentions, MIN_MATCHED)
        : "the sample contradicts none of the starting values";
  }
}
