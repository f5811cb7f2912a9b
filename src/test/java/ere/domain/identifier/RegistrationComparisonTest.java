package ere.domain.identifier;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegistrationComparisonTest {
  private static String level(String country, String a, String b) {
    return level(country, a, b, "Heron GmbH");
  }

  private static String level(String country, String a, String b, String otherName) {
    return ORGANISATIONS.level(
        "identifier",
        ORGANISATIONS.profile("country_code", country, "legal_name", "Heron GmbH", "identifier", a),
        ORGANISATIONS.profile("country_code", country, "legal_name", otherName, "identifier", b));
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
          DE ~ HRB 40712 München ~ Amtsgericht Muenchen, HRB Nr. 40 712
          DE ~ HRB 172276 B|DE811907981 ~ AG Charlottenburg HRB 172276|DE136695976
          AT ~ FN 84213k ~ 84213 k
          GB ~ Company No. 02366719 ~ 2366719
          IT ~ C.F. 00799830158 ~ IT00799830158
          FR ~ SIRET : 552 081 318 00015 ~ RCS 552081318
          RE ~ 55208131800015 ~ 552081318
          US ~ 5493001KJTIIGC8Y1R12 ~ LEI 5493001KJTIIGC8Y1R12
          """)
  void oneNumberIsKnownInEachOfItsForms(String country, String a, String b) {
    assertThat(level(country, a, b, "Heron Logistik GmbH")).isEqualTo("same number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          DE ~ HRB 40712|DE811907981 ~ USt-IdNr. DE 811 907 981
          DE ~ Umsatzsteuer-ID-Nr. DE136695976/ILN: 4032357000002 ~ 136695976
          DE ~ HRB 18423 ~ HRB 18423 Kiel
          GB ~ GB500738216 ~ XI 500 7382 16
          NL ~ NL817346925B01 ~ NL817346925B02
          IT ~ IT11937460159 ~ P.IVA 11937460159
          CZ ~ CZ699003827 ~ CZ699003827
          """)
  void aVatNumberOrOneWithNoCourtMayBeAnothersToo(String country, String a, String b) {
    assertThat(level(country, a, b)).isEqualTo("same number");
    assertThat(level(country, a, b, "Heron Logistik GmbH"))
        .isEqualTo("same number, which others may share");
    assertThat(level(country, a, b, "Quorvex Bau GmbH")).isEqualTo("same number, as in a group");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          DE ~ DE811907981 ~ DE811907982
          DE ~ HRB 1118 ~ HRB 722764 KI
          DE ~ HRA 40713 ~ HRB 40712
          DE ~ HRB 18423 Kiel ~ Amtsgericht Ulm HRB 18423
          DE ~ DE811473920|HRB 12873 ~ DE811473920|HRB 14902
          ES ~ A46318417 ~ B46318418
          AT ~ FN 84213k ~ 219374t
          GB ~ NI038271 ~ 04180352
          GB ~ GB500738216|02366719 ~ GB500738216|4180352
          IE ~ 38271 ~ 519283
          CY ~ HE38271 ~ ΗΕ 419283
          IT ~ SPSGNR61A01F839X ~ SPSGNR78M15F839K
          IT ~ 11937460159|00799830158 ~ 11937460159|04372910014
          IT ~ IT11937460159 ~ 04372910014
          PL ~ PL5270103391|012100785 ~ PL5270103391|610188201
          PL ~ KRS 28861 ~ 0000712045
          RO ~ RO1730094 ~ 18547290
          CZ ~ 64581 ~ 28374651
          US ~ 52-1693387 ~ 94-2404110
          """)
  void twoNumbersOfOneSchemeContradict(String country, String a, String b) {
    assertThat(level(country, a, b)).isEqualTo("different numbers of one scheme");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          DE ~ DE811907981 ~ HRB 40712
          DE ~ DE811907981 ~ ATU13585627
          DE ~ 08-A4471-20 ~ 08-A2093-55
          DE ~ 05515-03004-07 ~ 05515-03001-16
          DE ~ DE89370400440532013000 ~ DE02120300000000202051
          PL ~ 5270103391 ~ 0000028861
          IT ~ P.IVA 11937460159 ~ C.F. 04372910014
          IT ~ 80054330586 ~ IT02118311006
          GB ~ 1089464 ~ 04325234
          DK ~ 1003388394 ~ 1017515485
          LT ~ 119511515 ~ 111950214
          """)
  void numbersOfDifferentSchemesOrOfSitesSayNothing(String country, String a, String b) {
    assertThat(level(country, a, b)).isEqualTo("missing");
  }

  @ParameterizedTest
  @CsvSource({
    "luhn, 552081317",
    "iban, de89370400440532013000",
    "lei, 5493001kjtiigc8y1r12",
    "mod11-10, 136695976",
    "ico, 64581",
    "regon, 610188201",
    "cui, 18547290",
    "lt-vat, 119511515"
  })
  void aCheckDigitPassesOneLastDigitOfTen(String name, String number) {
    String stem = number.substring(0, number.length() - 1);
    assertThat(IntStream.range(0, 10).mapToObj(last -> stem + last).filter(CheckDigit.named(name)))
        .containsExactly(number);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void anyTextIsReadInAnyCountryAndAgreesWithItself(long seed) {
    Random random = new Random(seed);
    List<String> pieces =
        List.of("DE,HRB ,IT,RO,CHE,VAT,KRS,No. ,B,0,00,7,81,473,2046,é,株, ,/,;,(,-".split(","));
    List<String> countries = List.of(",DE,FR,IT,PL,RO,CZ,LT,HR,GB,SE,US".split(","));
    for (int i = 0; i < 10_000; i++) {
      String text =
          random
              .ints(1 + random.nextInt(9), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      assertThat(level(countries.get(random.nextInt(countries.size())), text, text))
          .as(text)
          .doesNotStartWith("different");
    }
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
