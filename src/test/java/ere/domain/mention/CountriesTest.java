package ere.domain.mention;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountriesTest {
  @ParameterizedTest
  @CsvSource({
    "de, DEU, DEU",
    "D, DEU, D",
    "GERMANY, DEU, DEU",
    "Allemagne, DEU, DEU",
    "ΚΥΠΡΟΣ, CYP, ΚΥΠΡΟΣ",
    "Γερμανία, DEU, DEU",
    "DE - Germany, DEU, DE - Germany",
    "Suomi/Finland, FIN, Suomi/Finland",
    "Holland, NLD, NLD",
    "England, GBR, GBR",
    "U.K., GBR, GBR",
    "XI, GBR, XI",
    "EL, GRC, GRC",
    "1A0, XKX, 1A0",
    "XK, XKX, XKX",
    "Kosovo, XKX, Kosovo",
    "RE, FRA, REU",
    "Guadeloupe, FRA, GLP",
    "AX, FIN, ALA",
    "NA, NAM, NAM",
    "Namibia, NAM, NAM",
    "SLO, SVN, SLO",
    "JE, JEY, JEY"
  })
  void aSpellingHasOneMeaningAndOneStoredForm(String text, String meaning, String stored) {
    assertThat(Countries.code(text)).contains(meaning);
    assertThat(Countries.stored(text)).isEqualTo(stored);
    assertThat(Countries.code(Code.COUNTRY.canonical(stored))).contains(meaning);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"N/A", "n.a.", "#N/A", "NULL", "-", "n.c.", "Bayern", "DE/FR", "QQ", "", "N/N"})
  void namesNoCountry(String text) {
    assertThat(Countries.code(text)).isEmpty();
  }

  @Test
  void everyListedSpellingMeansTheCountryOfItsLine() {
    for (ValueList.Entry entry : ValueList.read("countries.txt")) {
      assertThat(Countries.code(entry.text())).as(entry.text()).contains(entry.label());
      assertThat(Countries.all()).contains(entry.label());
    }
  }
}
