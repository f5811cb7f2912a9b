package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** Writes the shipped weights. Part of {@code make model}, which runs it on the source's files. */
public final class ModelMaker {
  private static final String HEAD =
      """
      # Written by "make model": the default weights of names and addresses, in bits. One bit doubles the
      # odds of a match. docs/matching.md explains them.
      """;

  private ModelMaker() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(
        Path.of("src/main/resources/ere/words", Scale.FILE),
        text(new TrainingData(row -> true).fitWithout(Set.of())));
  }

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
