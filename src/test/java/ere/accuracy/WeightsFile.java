package ere.accuracy;

import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import ere.domain.name.LinkScale;
import java.util.List;
import java.util.Locale;

/** The text of the file that holds the shipped weights. */
public final class WeightsFile {
  private static final String HEAD =
      """
      # Written by "make model": the default weights of names, addresses and links, in bits. One bit doubles the
      # odds of a match. docs/matching.md explains them.
      """;

  private WeightsFile() {}

  public static String text(Model model, List<Level> links) {
    StringBuilder text = new StringBuilder(HEAD);
    for (int i = 0; i < model.factors().size(); i++) {
      Scale scale = Corpora.ORGANISATION.matcher().comparisons().get(i).scale();
      if (scale != null) {
        text.append(section(scale, model.factors().get(i).levels()));
      }
    }
    return text + section(LinkScale.SCALE, links);
  }

  private static String section(Scale scale, List<Level> levels) {
    StringBuilder text = new StringBuilder("\n[" + scale.name() + "]\n");
    for (Level level : levels) {
      text.append(String.format(Locale.ROOT, "%+.2f %s\n", level.weight(), level.label()));
    }
    // A weight that is read back has lost the sign of its zero.
    return text.toString().replace("\n-0.00 ", "\n+0.00 ");
  }
}
