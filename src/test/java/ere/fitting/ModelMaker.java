package ere.fitting;

import ere.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Writes the shipped weights. Part of {@code make model}, which runs it on the source's files. */
public final class ModelMaker {
  private static final Path WEIGHTS = Path.of("src/main/resources/ere/words/weights.txt");

  private ModelMaker() {}

  /**
   * With "start", writes weights that fit today's levels and have seen nothing, without which the
   * configuration would not load once a level has been added.
   */
  public static void main(String[] args) throws IOException {
    SharedData.path("data");
    Files.writeString(
        WEIGHTS,
        args.length > 0
            ? Fitter.start()
            : Fitter.fit(new TrainingData(row -> true).without(Set.of())));
  }
}
