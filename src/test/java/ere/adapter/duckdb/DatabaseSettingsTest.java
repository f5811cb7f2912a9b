package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.store.StoreFault;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseSettingsTest {
  @ParameterizedTest
  @CsvSource({
    "'', 0, 192MB, 2",
    "'', 16, 1536MB, 16",
    "100MB, 0, 100MB, 1",
    "0.5 GiB, 0, 0.5 GiB, 5",
    "2 gigabytes, 0, 2 gigabytes, 20",
    "64MB, 4, 64MB, 4"
  })
  void eachLimitFollowsTheOtherUnlessBothAreSet(
      String memory, int threads, String limit, int mostThreads) {
    DatabaseSettings settings = DatabaseSettings.of(null, memory, threads, null);
    assertThat(settings.memoryLimit()).isEqualTo(limit);
    assertThat(settings.threads())
        .isEqualTo(
            threads > 0
                ? threads
                : Math.min(
                    mostThreads, Math.max(1, Runtime.getRuntime().availableProcessors() - 1)));
  }

  @Test
  void aMessageAboutTheMemoryLimitNamesTheSettingAndTheFolder(@TempDir Path folder) {
    try (DuckDbInstance duckDb =
        new DuckDbInstance(DatabaseSettings.of(null, "8MB", 0, null), folder)) {
      assertThatThrownBy(
              () ->
                  duckDb.connect("memory").number("SELECT len(list(range)) FROM range(50_000_000)"))
          .isInstanceOf(StoreFault.class)
          .hasMessageContainingAll("8MB", "ERE_DUCKDB_MEMORY_LIMIT", folder.toString());
    }
  }
}
