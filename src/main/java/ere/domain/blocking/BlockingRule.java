package ere.domain.blocking;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition under which a pair is scored. A pair is scored if any rule holds.
 *
 * @param same fields on which both mentions must have an equal value
 * @param similar a further condition, if any
 */
public record BlockingRule(List<String> same, @Nullable Similar similar) {
  /** The normalised values of a field reach this Jaro-Winkler similarity. */
  public record Similar(String field, double minJaroWinkler) {}

  /** The rule in words. */
  @Override
  public String toString() {
    String text = "same " + String.join(" and ", same);
    return similar == null
        ? text
        : "%s, and Jaro-Winkler of %s >= %s"
            .formatted(text, similar.field(), similar.minJaroWinkler());
  }
}
