package ere.adapter.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeMessagesTest {
  @Test
  @Tag("large")
  void everyShapeIsReadOrRefusedInASmallHeap(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                LargeMessages.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      // Not a speed test: only work that is quadratic at this size comes near the bound.
      boolean ended = java.waitFor(5, TimeUnit.MINUTES);
      assertThat(ended && java.exitValue() == 0).as("%s", Files.readString(output)).isTrue();
    } finally {
      java.destroyForcibly();
    }
  }
}
