package ere.domain.name;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.mention.Code;
import ere.domain.text.Tokens;
import ere.testing.SharedData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks our list of legal forms against GLEIF's ISO 20275 code list. */
class LegalFormCoverageTest {
  private static final List<String> EU_AND_EEA =
      List.of(
          "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE IS LI NO"
              .split(" "));

  @Test
  void mostAbbreviatedFormsOfEachCountryAreKnown() {
    Map<String, List<Boolean>> known = new TreeMap<>();
    for (Map<String, String> form : SharedData.rows("data/legal-forms-iso20275.csv")) {
      String country = form.get("Country Code (ISO 3166-1)");
      String abbreviations = form.get("Abbreviations Local language");
      if (EU_AND_EEA.contains(country)
          && form.get("ELF Status ACTV/INAC").equals("ACTV")
          && !abbreviations.isBlank()) {
        known
            .computeIfAbsent(country, unused -> new ArrayList<>())
            .add(Arrays.stream(abbreviations.split(";")).anyMatch(text -> isForm(text, country)));
      }
    }
    List<Boolean> all = known.values().stream().flatMap(List::stream).toList();
    System.out.printf(
        "legal forms: %d of %d known%n", Collections.frequency(all, true), all.size());
    assertThat(known).hasSameSizeAs(EU_AND_EEA);
    known.forEach((country, forms) -> assertThat(forms).as(country).contains(true));
    assertThat(Collections.frequency(all, true)).isGreaterThanOrEqualTo(382);
  }

  private static boolean isForm(String text, String country) {
    Tokens tokens = Tokens.of("Heron " + text);
    FormFinder forms = new FormFinder(tokens, Code.COUNTRY.canonical(country));
    return IntStream.range(1, tokens.size()).allMatch(forms::inForm);
  }
}
