package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.table.Row;
import ere.app.table.RowCounts;
import ere.testing.FakeTime;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowReportTest {
  @Test
  void theFirstRowOfASlowBatchGivesNoRate() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    FakeTime time = new FakeTime();
    RowReport report =
        new RowReport(
            new PrintStream(err, true, UTF_8), "a.csv", 2_000, RowCounts.NONE, false, time);
    report.start();

    time.sleep(Duration.ofSeconds(7));
    for (int line = 1; line < 1_000; line++) {
      report.add(new Row(line, List.of()));
    }
    assertThat(err.toString(UTF_8)).isEmpty();

    time.sleep(Duration.ofSeconds(3));
    report.add(new Row(1_000, List.of()));
    assertThat(err.toString(UTF_8))
        .isEqualToIgnoringNewLines("1,000 of 2,000 rows, 100 a second, 10 s left");
  }
}
