package ere.domain.match;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition under which a pair is scored. A pair is scored if any rule holds.
 *
 * @param same fields on which both mentions must have an equal value
 * @param similar a further condition, if any
 * @param shares another further condition; never given with {@code similar}
 */
public record BlockingRule(List<String> same, @Nullable Similar similar, @Nullable Shares shares) {
  /** The normalised values of a field reach this Jaro-Winkler similarity. */
  public record Similar(String field, double minJaroWinkler) {}

  /**
   * Both hold a distinctive term of the field's comparison, such as a word of a name.
   *
   * @param maxCount a term is distinctive while at most this many earlier profiles hold it
   */
  public record Shares(String field, int maxCount) {}

  /** The rule in words. */
  @Override
  public String toString() {
    List<String> conditions = new ArrayList<>();
    if (!same.isEmpty()) {
      conditions.add("same " + String.join(" and ", same));
    }
    if (similar != null) {
      conditions.add(
          "Jaro-Winkler of %s >= %s".formatted(similar.field(), similar.minJaroWinkler()));
    }
    if (shares != null) {
      conditions.add("a distinctive part of %s shared".formatted(shares.field()));
    }
    return String.join(", and ", conditions);
  }
}
