package ere.app.review;

import ere.app.store.ModelVersion;
import ere.domain.match.Reason;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Why two mentions do or do not match. The prior's weight and those of the comparisons add up to
 * {@code weight}, in bits.
 *
 * @param asDecided whether this is a stored link as it was scored, rather than a score made now
 * @param blockingRule the first rule that the pair passes now; null for none
 * @param compared whether the later was, or would be, scored against the earlier
 * @param notes what else bears on the result, in sentences
 */
public record Explanation(
    String entityType,
    Side earlier,
    Side later,
    boolean asDecided,
    int model,
    ModelVersion.Origin modelOrigin,
    @Nullable String blockingRule,
    boolean compared,
    double priorWeight,
    List<Evidence> comparisons,
    double weight,
    double probability,
    double threshold,
    List<String> notes) {
  /** A mention, whose ids are null if it was typed. */
  public record Side(
      @Nullable String mentionId, @Nullable String clusterId, Map<String, List<String>> values) {}

  /**
   * One word of the names, or one other comparison, with both mentions' normalised values.
   *
   * @param level null if there was nothing to compare
   */
  public record Evidence(
      String name, String earlier, String later, @Nullable String level, double weight) {
    static Evidence of(Reason reason) {
      return new Evidence(
          reason.comparison(), reason.earlier(), reason.later(), reason.level(), reason.weight());
    }
  }
}
