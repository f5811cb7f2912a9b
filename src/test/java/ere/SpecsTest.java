package ere;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A spec holds each requirement with one example, and its feature holds every scenario. */
class SpecsTest {
  private static final Path SPECS = Path.of("openspec", "specs");
  private static final Path FEATURES = Path.of("features");
  private static final Pattern SCENARIO = Pattern.compile("(?m)^[ #]*Scenario(?: Outline)?: (.*)$");

  static List<String> capabilities() throws IOException {
    return namesIn(SPECS);
  }

  @Test
  void everyFeatureHasASpecAndEverySpecAFeature() throws IOException {
    assertThat(namesIn(FEATURES))
        .containsExactlyInAnyOrderElementsOf(
            capabilities().stream().map(name -> name + ".feature").toList());
  }

  @ParameterizedTest
  @MethodSource("capabilities")
  void everyRequirementHasOneExampleFromItsFeature(String capability) throws IOException {
    List<String> runnable = scenarios(Files.readString(FEATURES.resolve(capability + ".feature")));
    String spec = Files.readString(SPECS.resolve(capability).resolve("spec.md"));

    assertThat(Stream.of(spec.split("(?m)^### Requirement: ")).skip(1))
        .isNotEmpty()
        .allSatisfy(
            requirement -> assertThat(scenarios(requirement)).singleElement().isIn(runnable));
  }

  private static List<String> scenarios(String text) {
    return SCENARIO.matcher(text).results().map(scenario -> scenario.group(1).strip()).toList();
  }

  private static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
