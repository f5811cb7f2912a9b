package ere.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds the first release from the checkout's history, once. */
final class FirstRelease {
  private static final String COMMIT = "3498611";
  private static final Path HOME = Path.of("target", "first-release").toAbsolutePath();

  private FirstRelease() {}

  /** Its folder. */
  static Path built(int timeout) throws IOException, InterruptedException {
    Path done = HOME.resolve("built");
    if (!Files.exists(done)) {
      Files.createDirectories(HOME);
      String sources = HOME.resolve("sources.tar").toString();
      try {
        run(timeout, "git", "archive", "--output", sources, COMMIT);
      } catch (Failure | IOException e) {
        throw new Failure(
            ("The first release is commit %s, which git cannot find here. Use a full clone"
                    + " (git fetch --unshallow), or name a built copy with --baseline.%n%s")
                .formatted(COMMIT, e.getMessage()));
      }
      System.err.println("Building the first release in " + HOME);
      run(timeout, "tar", "-xf", sources, "-C", HOME.toString());
      run(timeout, "make", "-C", HOME.toString(), "build");
      Files.createFile(done);
    }
    return HOME;
  }

  private static void run(int timeout, String... command) throws IOException, InterruptedException {
    try (Launch step =
        new Launch(new ProcessBuilder(List.of(command)), HOME.resolve("build.log"), timeout)) {
      step.awaitSuccess();
    }
  }
}
