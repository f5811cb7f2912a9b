package ere.domain.match;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The default model's verdict on pairs from across Europe, before any word has been counted. */
class OrganisationPairsTest {
  private static final List<String> PLACES = List.of("", "Xanten", "Xanten;46509;Markt 4");
  private static final Map<String, List<String>> PLACES_OF_SECTION =
      Map.of(
          "[same in one town]",
          PLACES.subList(1, 3),
          "[same at one address]",
          PLACES.subList(2, 3));

  @TestFactory
  List<DynamicTest> eachPairIsWhatItsSectionSays() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    String section = "";
    for (String line :
        Files.readAllLines(Path.of("src/test/resources/ere/organisation-pairs.txt"))) {
      if (line.startsWith("[")) {
        section = line;
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        boolean same = section.startsWith("[same");
        List<String> places =
            line.contains("@") ? List.of("") : PLACES_OF_SECTION.getOrDefault(section, PLACES);
        tests.add(dynamicTest(line, () -> places.forEach(place -> check(line, place, same))));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private static void check(String line, String place, boolean same) {
    String[] parts = line.split(" \\| ", -1);
    assertThat(
            ORGANISATIONS.match(
                profile(parts[0], parts[1], place), profile(parts[0], parts[2], place)))
        .as("%s, at '%s'", line, place)
        .isEqualTo(same);
  }

  private static Profile profile(String country, String mention, String place) {
    String[] halves = mention.split(" @", -1);
    String[] at = Arrays.copyOf((halves.length > 1 ? halves[1] : place).split(";", -1), 5);
    return ORGANISATIONS.profile(
        "country_code",
        country,
        "legal_name",
        halves[0],
        "post_name",
        at[0],
        "post_code",
        at[1],
        "thoroughfare",
        at[2],
        "nuts_code",
        at[3],
        "identifier",
        at[4]);
  }
}
