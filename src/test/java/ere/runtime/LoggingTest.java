package ere.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import ere.app.Failures;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

class LoggingTest {
  @Test
  void librariesAndExceptionMessagesAreSilent() {
    String log =
        Logs.logged(
            "TRACE",
            () -> {
              LoggerFactory.getLogger("org.apache.jena.riot").error("Quillfeather");
              LoggerFactory.getLogger("ere.some.Part")
                  .error("failed", new IllegalStateException("Quillfeather"));
            });

    assertThat(log).hasLineCount(1).endsWith(" ERROR    ere.some.Part failed\n");
  }

  @Test
  void anyMessageIsOneLine() {
    String log =
        Logs.logged(
            "INFO", () -> LoggerFactory.getLogger("ere.some.Part").warn("a {}", "b\nc\u2028d\033"));

    assertThat(log).endsWith(" WARNING  ere.some.Part a b\\u000ac\\u2028d\\u001b\n");
  }

  @ParameterizedTest
  @CsvSource({
    "trace, 5",
    "Debug, 4",
    "INFO, 3",
    "nonsense, 3",
    "WARNING, 2",
    "ERROR, 1",
    "CRITICAL, 0"
  })
  void levelsAreThePythonEngines(String level, int lines) {
    String log =
        Logs.logged(
            level,
            () ->
                Arrays.stream(org.slf4j.event.Level.values())
                    .forEach(
                        each -> LoggerFactory.getLogger("ere.some.Part").atLevel(each).log("x")));

    assertThat(log.lines()).hasSize(lines);
  }

  @Test
  void aBugIsDescribedWithoutItsMessage() {
    assertThat(Failures.describe(new IllegalArgumentException("Quillfeather")))
        .contains("IllegalArgumentException")
        .doesNotContain("Quillfeather");
  }
}
