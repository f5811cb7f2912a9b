package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import ere.domain.name.LinkScale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes the shipped weights. Part of {@code make model}, which runs it on the source's files. */
public final class ModelMaker {
  private static final String HEAD =
      """
      # Written by "make model": the default weights of names, addresses and links, in bits. One bit doubles the
      # odds of a match. docs/matching.md explains them.
      """;

  private ModelMaker() {}

  public static void main(String[] args) throws IOException {
    Model model = new TrainingData(row -> true).fitWithout(Set.of());
    Files.writeString(
        Path.of("src/main/resources/ere/words", Scale.FILE),
        text(model) + section(LinkScale.SCALE, TrainingData.fitLinks(model, row -> true)));
  }

  public static String text(Model model) {
    StringBuilder text = new StringBuilder(HEAD);
    for (int i = 0; i < model.factors().size(); i++) {
      Scale scale = Corpora.ORGANISATION.matcher().comparisons().get(i).scale();
      if (scale != null) {
        text.append(section(scale, model.factors().get(i).levels()));
      }
    }
    return text.toString();
  }

  private static String section(Scale scale, List<Level> levels) {
    StringBuilder text = new StringBuilder("\n[" + scale.name() + "]\n");
    for (Level level : levels) {
      text.append(String.format(Locale.ROOT, "%+.2f %s\n", level.weight(), level.label()));
    }
    return text.toString();
  }
}
