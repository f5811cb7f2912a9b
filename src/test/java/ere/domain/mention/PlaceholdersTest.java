package ere.domain.mention;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
  private static final List<ValueList.Entry> LISTED = ValueList.read("placeholders.txt");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "REDACTED PERSONAL DATA",
        "*** Redacted ***",
        "Redacted - Adult Social Care",
        "(blank)",
        "Supplier name redacted",
        "Personal Data - Name Removed",
        "Various Suppliers",
        "N/A",
        "-",
        "?",
        " NULL ",
        "#REF!",
        "#DIV/0!",
        "#NV",
        "XXXXXX",
        "k. A.",
        "Natürliche Person 17",
        "siehe Anlage B",
        "Lot 3 déclaré infructueux",
        "Multiattributaires",
        "Ver anexo II",
        "PERSOANA FIZICA",
        "ΦΥΣΙΚΟ ΠΡΟΣΩΠΟ",
        "Fournisseurs divers",
        "Dane zastrzeżone",
        "Osoba fizyczna prowadząca działalność gospodarczą",
        "Lotto 2 deserto"
      })
  void standsForNoValue(String text) {
    assertThat(Placeholders.is(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Various Artists Ltd",
        "Diverse Care",
        "Redacted, Inc.",
        "Unknown Pleasures",
        "NN",
        "KA",
        "NN1 4AB",
        "NA 123456",
        "Confidential Waste Services",
        "Persona fisica - Mario Rossi",
        "Alcoholics Anonymous",
        "Data Information",
        "X",
        "0",
        "Test Valley",
        "Total",
        "Leer",
        "Tom",
        " ",
        "",
        "Divers Institute",
        "Blank & Partner",
        "株式会社"
      })
  void isAValue(String text) {
    assertThat(Placeholders.is(text)).isFalse();
  }

  @Test
  void everyEntryIsFoundInEitherCase() {
    assertThat(LISTED)
        .filteredOn(entry -> !entry.label().equals("with"))
        .extracting(ValueList.Entry::text)
        .allMatch(Placeholders::is)
        .allMatch(text -> Placeholders.is(text.toUpperCase(Locale.ROOT)));
  }

  @Test
  void everyLanguageOfTheEuAndTheEeaIsListed() {
    assertThat(LISTED)
        .extracting(ValueList.Entry::section)
        .contains(
            "bg cs da de el en es et fi fr ga hr hu is it lt lv mt nl no pl pt ro sk sl sv"
                .split(" "));
  }
}
