package ere.domain.address;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.compare.Rarity;
import ere.domain.match.Pairs;
import ere.domain.match.Profile;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressComparisonTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tarn Bakery Ltd",
        "Quillon Roofing plc",
        "Pennard Institute of Optics",
        "Heron Trust"
      })
  void oneNameScoresMoreInOneTownThanInTwo(String name) {
    Pairs pairs = Pairs.ORGANISATIONS;
    Function<String, Profile> in =
        town -> pairs.profile("legal_name", name, "country_code", "GBR", "post_name", town);
    ToDoubleFunction<String> weight =
        town ->
            pairs
                .type
                .startingModel()
                .weight(
                    pairs.type.matcher().compare(in.apply("Leeds"), in.apply(town), Rarity.NONE));
    assertThat(weight.applyAsDouble("Leeds")).isGreaterThan(weight.applyAsDouble("Bath"));
  }

  /** An address is "street; post code; town; NUTS". */
  private static Profile at(String name, String address) {
    String[] parts = Arrays.copyOf(address.split("; ?", -1), 4);
    return ORGANISATIONS.profile(
        "country_code",
        "DE",
        "legal_name",
        name,
        "thoroughfare",
        parts[0],
        "post_code",
        parts[1],
        "post_name",
        parts[2],
        "nuts_code",
        parts[3]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          Lindenstraße 5; 01067; Dresden ~ Lindenstr. 5a; 1067; DRESDEN ~ same street and number
          Linden Straße 5; D-01067 ~ Lindenstrasse 5; 01067 ~ same street and number
          12, bd Jean Moulin; 69003; Lyon Cedex 03 ~ Service achats - 12 boulevard Moulin, CS 3; 69421; Lyon ~ same street and number
          ul. Długa 7; 00-238; Warszawa ~ Dluga 7 lok. 2; 00238; Warsaw ~ same street and number
          40 W. North Ave ~ 40 West North Avenue, Suite 3 ~ same street and number
          Postfach 606; 91511; Ansbach ~ Postfach 606; 91522; Ansbach ~ same street and number
          Via Roma; 20121 ~ Via Roma, 8; 20121 ~ same street, a number is missing
          Via Roma 3; 20121 ~ Via Roma 8; 20121 ~ same street, another number
          ; FI-00100; Helsingfors ~ Kaivokatu 1; 00100; Helsinki ~ same post code, a street is missing
          ; ; Bruxelles ~ Wetstraat 1; 1000; Brussel ~ same town, a street is missing
          Rue Jean Moulin 1; ; Lyon ~ Rue Jean Jaurès 1; ; Lyon ~ same town, another street
          ; ; ; DE212 ~ ; 80331; München; de212 ~ same region, a town is missing, for a company with a name of its own
          ; ; ; DE2 ~ ; ; ; DE212 ~ missing
          ; ; ; DE2 ~ ; ; ; DE300 ~ a distant town, for a company with a name of its own
          ; ; ; PL12A ~ ; ; ; PL913 ~ missing
          ; ; ; PL12A ~ ; ; ; PL314 ~ a distant town, for a company with a name of its own
          Elm Road 1; 10115; Berlin ~ Oak Road 1; 12679; Berlin ~ same town, another street and post code, for a company with a name of its own
          Elm Road 1 ~ Oak Road 1 ~ another street, a town is missing, for a company with a name of its own
          ; 78180; Montigny ~ ; 78280; Guyancourt ~ a town nearby, for a company with a name of its own
          ; 67433; Neustadt; DEB36 ~ ; 23730; Neustadt; DEF08 ~ a distant town, for a company with a name of its own
          ; ; Ceriano ~ ; ; Coriano ~ another town, for a company with a name of its own
          """)
  void eachDifferenceHasItsLevel(String a, String b, String expected) {
    assertThat(ORGANISATIONS.level("address", at("Kestrel Heron AG", a), at("Kestrel Heron AG", b)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Kestrel Optics GmbH, true, true",
    "Bundesamt für Vogelkunde, true, true",
    "Heron, true, true",
    "Grey Heron, true, false",
    "La Goccia, true, false",
    "Universität Heron, true, true",
    "Marienhospital, false, false",
    "Schillerschule, false, false",
    "Gemeinde Heron, false, false",
    "Grundschule Heron, false, false",
    "Stadtwerke GmbH, false, false"
  })
  void theNameDecidesWhatAnotherTownMeans(String name, boolean nearby, boolean far) {
    Profile home = at(name, "Hauptstraße 1; 80331; Aburg");
    assertThat(ORGANISATIONS.match(home, at(name, "Ring 2; 80999; Bedorf"))).isEqualTo(nearby);
    assertThat(ORGANISATIONS.match(home, at(name, "Hauptstraße 1; 20095; Cestadt"))).isEqualTo(far);
  }

  @Test
  void theFullAddressStandsInForAMissingStreet() {
    Profile full =
        ORGANISATIONS.profile(
            "legal_name",
            "Heron",
            "full_address",
            "Unit R.5, Via Fermi 27, Ispra, 21027, ITA",
            "post_code",
            "21027",
            "post_name",
            "Ispra");
    assertThat(ORGANISATIONS.level("address", full, at("Heron", "Via E. Fermi 27; 21027; Ispra")))
        .isEqualTo("same street and number");
  }

  @Test
  void partsOfSeveralAddressesAreNotMixed() {
    Profile two = at("Heron", "Elm Road 1|Oak Road 2; 10115|80331; Berlin|München");
    assertThat(ORGANISATIONS.level("address", two, at("Heron", "Oak Road 2; 80331; München")))
        .isEqualTo("same street and number");
    assertThat(ORGANISATIONS.level("address", two, at("Heron", "Elm Road 1; 80331; München")))
        .isEqualTo("same town, another street");
    assertThat(at("Heron", "Oak Road 2|Elm Road 1; 80331|10115; München|Berlin").bytes())
        .isEqualTo(two.bytes());
  }
}
