package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.CommandRun;
import ere.testing.RedisServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A store that the last release of format 2 made with its defaults. That release joined "Quillon
 * Pennard" with "Quillon Pennard Roofing" of another town, and an NHS trust with its town. A
 * curator merged two unlike names, split two like ones, and joined a pair like the first.
 */
class RebuildAfterUpgradeTest {
  @TempDir Path folder;

  @Test
  void aRebuildPartsTheWrongMergesAndKeepsTheCuratorsWords() throws IOException {
    try (InputStream in =
        new GZIPInputStream(
            getClass().getResourceAsStream("/ere/format-2/organisations.duckdb.gz"))) {
      Files.copy(in, folder.resolve("app.duckdb"));
    }
    assertSizes(Map.of("roofing", 2, "town", 2));

    assertThat(run("rebuild", "--apply")).contains("Mentions that moved: 2.");

    assertSizes(
        Map.of("roofing", 1, "town", 1, "same2", 2, "merged2", 2, "split2", 1, "confirmed2", 2));
  }

  private void assertSizes(Map<String, Integer> sizes) {
    sizes.forEach(
        (row, size) -> assertThat(run("show", row)).as(row).contains(": " + size + " mention"));
  }

  private String run(String... arguments) {
    CommandRun command =
        new CommandRun(
            Map.of(
                "DUCKDB_PATH",
                folder.resolve("app.duckdb").toString(),
                "REDIS_HOST",
                "127.0.0.1",
                "REDIS_PORT",
                "" + RedisServer.shared().port()),
            arguments);
    assertThat(command.awaitExit()).as(command.err()).isZero();
    return command.out();
  }
}
