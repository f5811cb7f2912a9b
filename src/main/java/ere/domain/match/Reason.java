package ere.domain.match;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One line of the account of a pair: a word of their names, or another field.
 *
 * @param earlier what the stored mention has there, normalised; may be empty
 * @param level what was found; null if there was nothing to compare
 * @param weight in bits, positive for a match
 */
public record Reason(
    String comparison, String earlier, String later, @Nullable String level, double weight) {
  /** Such as "medien / mediem: one letter differs". */
  public String text() {
    String subject =
        earlier.isEmpty() || earlier.equals(later)
            ? later
            : later.isEmpty() ? earlier : earlier + " / " + later;
    return subject.isEmpty() ? String.valueOf(level) : subject + ": " + level;
  }

  /** Those that had a say, on one line. */
  public static String text(List<Reason> reasons) {
    return found(reasons).stream().map(Reason::text).collect(Collectors.joining("; "));
  }

  /** Without the comparisons that had nothing to compare. */
  public static List<Reason> found(List<Reason> reasons) {
    return reasons.stream().filter(reason -> reason.level != null).toList();
  }
}
