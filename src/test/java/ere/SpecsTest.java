package ere;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the thread from specification to scenario. */
class SpecsTest {
  @Test
  void everyScenarioOfAFeatureStandsInItsSpecification() throws IOException {
    try (Stream<Path> features = Files.list(Path.of("features"))) {
      assertThat(features.toList())
          .isNotEmpty()
          .allSatisfy(
              feature -> {
                Path spec =
                    Path.of(
                        "openspec",
                        "specs",
                        feature.getFileName().toString().replace(".feature", ""),
                        "spec.md");
                assertThat(scenarios(spec)).as(spec.toString()).containsAll(scenarios(feature));
              });
    }
  }

  private static List<String> scenarios(Path file) throws IOException {
    return Pattern.compile("(?m)^[ #]*Scenario(?: Outline)?: (.*)$")
        .matcher(Files.readString(file))
        .results()
        .map(scenario -> scenario.group(1).strip())
        .toList();
  }
}
