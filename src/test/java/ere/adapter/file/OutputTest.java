package ere.adapter.file;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutputTest {
  @Test
  void aFailedWriteNamesItsFile() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.exists(full), "this system has no device that is always full");
    assertThatThrownBy(
            () -> {
              try (Output output = Output.to(full, List.of(), null)) {
                output.println("a row");
                output.commit();
              }
            })
        .hasMessageStartingWith("Cannot write to /dev/full: ");
  }
}
