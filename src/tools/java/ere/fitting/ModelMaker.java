package ere.fitting;

import ere.accuracy.WeightsFile;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Writes the shipped weights. Part of {@code make model}, which runs it on the source's files. */
public final class ModelMaker {
  private ModelMaker() {}

  public static void main(String[] args) throws IOException {
    Model model = new TrainingData(row -> true).fitWithout(Set.of());
    Files.writeString(
        Path.of("src/main/resources/ere/words", Scale.FILE),
        WeightsFile.text(model, TrainingData.fitLinks(model, row -> true)));
  }
}
