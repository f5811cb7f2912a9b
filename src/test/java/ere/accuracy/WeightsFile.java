package ere.accuracy;

import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import java.util.Locale;

/** The text of the file that holds the shipped weights. */
public final class WeightsFile {
  private static final String HEAD =
      """
      # Written by "make model": the default weights of names and addresses, in bits. One bit doubles the
      # odds of a match. docs/matching.md explains them.
      """;

  private WeightsFile() {}

  public static String text(Model model) {
    StringBuilder text = new StringBuilder(HEAD);
    for (int i = 0; i < model.factors().size(); i++) {
      Scale scale = Corpora.ORGANISATION.matcher().comparisons().get(i).scale();
      if (scale != null) {
        text.append("\n[" + scale.name() + "]\n");
        for (Level level : model.factors().get(i).levels()) {
          text.append(String.format(Locale.ROOT, "%+.2f %s\n", level.weight(), level.label()));
        }
      }
    }
    return text.toString();
  }
}
