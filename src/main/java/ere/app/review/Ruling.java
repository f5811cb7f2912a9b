package ere.app.review;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A person's answer to a case.
 *
 * @param sheet what messages call the file that holds it
 */
public record Ruling(String sheet, long line, boolean same, Pair pair) {
  private static final int LINES_SHOWN = 20;

  /** As in "may.xlsx, lines 2, 7; june.xlsx, line 4". */
  public static String places(Collection<Ruling> rulings) {
    Map<String, Set<Long>> bySheet = new LinkedHashMap<>();
    rulings.forEach(
        one -> bySheet.computeIfAbsent(one.sheet, any -> new TreeSet<>()).add(one.line));
    List<String> places = new ArrayList<>();
    bySheet.forEach(
        (sheet, lines) ->
            places.add(
                "%s, line%s %s%s"
                    .formatted(
                        sheet,
                        lines.size() == 1 ? "" : "s",
                        lines.stream()
                            .limit(LINES_SHOWN)
                            .map(String::valueOf)
                            .collect(Collectors.joining(", ")),
                        lines.size() > LINES_SHOWN
                            ? " and %d more".formatted(lines.size() - LINES_SHOWN)
                            : "")));
    return String.join("; ", places);
  }
}
