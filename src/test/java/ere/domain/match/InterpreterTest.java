package ere.domain.match;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static ere.domain.match.Pairs.PROCEDURES;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.domain.mention.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpreterTest {
  @ParameterizedTest
  @CsvSource({
    "country_code, XI, GBR",
    "country_code, GERMANY, DEU",
    "country_code, REU, FRA",
    "country_code, N/A, ''",
    "nuts_code, NL329, NL32B",
    "nuts_code, LV006, LV00A",
    "post_name, unbekannt, ''",
    "thoroughfare, see annex 2, ''",
    "identifier, #N/A, ''"
  })
  void aValueIsComparedAsMeantAndStoredAsItCame(String field, String written, String meant) {
    Profile profile = ORGANISATIONS.profile("legal_name", "Heron", field, written);
    assertThat(profile.bytes())
        .isEqualTo(ORGANISATIONS.profile("legal_name", "Heron", field, meant).bytes());
    assertThat(profile.hadPlaceholder()).isEqualTo(meant.isEmpty());
    Values values = Values.of(Map.of(field, written));
    assertThat(ORGANISATIONS.type.canonical(values)).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource({
    "identifier, EL094014201, GRC",
    "identifier, USt-ID: DE 811 907 981, DEU",
    "identifier, XI500738216, GBR",
    "identifier, SC184213, ''",
    "identifier, DE811907981|ATU13585627, ''",
    "nuts_code, UKI31, GBR",
    "nuts_code, FRY40, FRA",
    "nuts_code, DEG0B, DEU",
    "nuts_code, Bern, ''"
  })
  void aMissingCountryIsTakenOnlyFromACodeThatSaysIt(String field, String value, String country) {
    Matcher matcher = ORGANISATIONS.type.matcher();
    assertThat(matcher.country(ORGANISATIONS.profile(field, value)))
        .isEqualTo(matcher.country(ORGANISATIONS.profile("country_code", country)));
  }

  @Test
  void aPlaceholderKeepsTheOtherAddressesPartsTogether() {
    assertThat(ORGANISATIONS.profile("post_code", "n/a|24103", "post_name", "Ulm|Kiel").bytes())
        .isEqualTo(ORGANISATIONS.profile("post_code", "|24103", "post_name", "Ulm|Kiel").bytes());
  }

  @Test
  void aProceduresPlaceholderIsMissingToo() {
    Profile untitled = PROCEDURES.profile("title", "Not applicable");
    assertThat(PROCEDURES.level("title", untitled, untitled)).isEqualTo("missing");
  }

  @Test
  void theFirstReleasesPersonConfigurationStillLoads() throws IOException {
    String yaml = Files.readString(Path.of("src/test/resources/ere/released-persons.yaml"));
    assertThat(ResolverConfig.read(new ConfigFile("persons.yaml", yaml), List.of()).types())
        .singleElement()
        .satisfies(type -> assertThat(type.fields()).contains("postcode_fake"));
  }
}
