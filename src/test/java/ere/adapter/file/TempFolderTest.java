package ere.adapter.file;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.EreProcess;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TempFolderTest {
  @TempDir Path folder;

  /** As a worker does that gets a signal while it starts. */
  static final class WhileShuttingDown {
    private WhileShuttingDown() {}

    public static void main(String[] args) {
      Runnable late =
          () -> {
            TempFolder.create().close();
            System.out.println("made and closed");
          };
      Runtime.getRuntime().addShutdownHook(new Thread(late));
    }
  }

  @Test
  void canBeMadeWhileTheProcessShutsDown() {
    try (EreProcess process =
        new EreProcess(folder, Map.of(), List.of(), WhileShuttingDown.class.getName())) {
      process.awaitLog("made and closed");
    }
    assertThat(folder).isDirectoryNotContaining("glob:**/.ere-*");
  }
}
