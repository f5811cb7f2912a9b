package ere.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** Other people's programs that some tests drive. */
public final class Programs {
  private Programs() {}

  /** Skips the test, and says so, if the program is not installed. */
  public static File required(String program) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(directory -> new File(directory, program))
            .filter(File::canExecute)
            .findFirst();
    if (found.isEmpty()) {
      System.err.println("A test is skipped: " + program + " is not on the PATH.");
    }
    assumeTrue(found.isPresent(), "needs " + program);
    return found.get();
  }
}
