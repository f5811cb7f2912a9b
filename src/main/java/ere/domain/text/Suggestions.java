package ere.domain.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The end of a message about a misspelt word. */
public final class Suggestions {
  private Suggestions() {}

  /** Names the nearest choice and lists them all, in brackets after a space. */
  public static String among(String typed, List<String> choices) {
    String lower = typed.toLowerCase(Locale.ROOT);
    return choices.stream()
        .min(
            // A word that was cut short is far from its full form by edit distance.
            Comparator.comparing(
                    (String choice) -> !choice.toLowerCase(Locale.ROOT).startsWith(lower))
                .thenComparingInt(
                    choice ->
                        LevenshteinDistance.getDefaultInstance()
                            .apply(lower, choice.toLowerCase(Locale.ROOT))))
        .map(
            nearest ->
                " (did you mean \"%s\"? allowed: %s)"
                    .formatted(nearest, String.join(", ", choices)))
        .orElse("");
  }
}
