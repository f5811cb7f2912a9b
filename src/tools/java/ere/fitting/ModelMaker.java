package ere.fitting;

import ere.accuracy.WeightsFile;
import ere.domain.compare.Scale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Writes the shipped weights. Part of {@code make model}, which runs it on the source's files. */
public final class ModelMaker {
  private ModelMaker() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(
        Path.of("src/main/resources/ere/words", Scale.FILE),
        WeightsFile.text(new TrainingData(row -> true).fitWithout(Set.of())));
  }
}
