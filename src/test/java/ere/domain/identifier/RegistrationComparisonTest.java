package ere.domain.identifier;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationComparisonTest {
  private static String level(String country, String a, String b) {
    return ORGANISATIONS.level(
        "identifier",
        ORGANISATIONS.profile("country_code", country, "legal_name", "Heron", "identifier", a),
        ORGANISATIONS.profile("country_code", country, "legal_name", "Heron", "identifier", b));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          BE ~ 0417.492.106 ~ BE 0417492106
          BE ~ 0417492106_4661 ~ 417492106
          FI ~ 1992155-7 ~ FI19921557
          FR ~ 552 081 318 00015 ~ FR03552081318
          FR ~ 55208131800015 ~ 55208131866522
          PL ~ NIP: 527-010-33-91, REGON 012100785 ~ PL5270103391
          HU ~ 12543318-2-44 ~ HU12543318
          RO ~ RO 1730094 ~ 1730094
          SE ~ SE556036079401 ~ 556036-0794
          NO ~ NO 923 609 017 MVA ~ 923609017
          DE ~ HRB 40712|DE811907981 ~ USt-IdNr. DE 811 907 981
          """)
  void oneNumberIsKnownInEachOfItsForms(String country, String a, String b) {
    assertThat(level(country, a, b)).isEqualTo("same number");
  }

  @ParameterizedTest
  @CsvSource({
    "DE, DE811907981, DE811907982, different numbers of one scheme",
    "ES, A46318417, B46318418, different numbers of one scheme",
    "DE, DE811907981, HRB 40712, missing",
    "DE, HRA 40713, HRB 40712, missing",
    "PL, 5270103391, 0000028861, missing"
  })
  void onlyNumbersOfOneSchemeContradict(String country, String a, String b, String expected) {
    assertThat(level(country, a, b)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "N/A",
        "0",
        "-",
        "000000000",
        "999999990",
        "123456789",
        "1234567890",
        "BE001",
        "ORG-0001",
        "keine Angabe",
        "t:03414567",
        "+49 30 184567"
      })
  void aPlaceholderIsNoNumber(String placeholder) {
    assertThat(level("DE", placeholder, placeholder)).isEqualTo("missing");
  }
}
