package ere.domain.name;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.match.Profile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameComparisonTest {
  private static Profile named(String country, String name) {
    return ORGANISATIONS.profile("country_code", country, "legal_name", name);
  }

  private static String level(String country, String a, String b) {
    return ORGANISATIONS.level("legal_name", named(country, a), named(country, b));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          DE ~ Acme GmbH ~ ACME G.m.b.H.
          DE ~ Acme GmbH ~ Acme Gesellschaft mit beschränkter Haftung
          DE ~ Müller Bau GmbH ~ MUELLER BAU GMBH
          DE ~ Müller Bau GmbH ~ Muller-Bau GmbH
          DE ~ Weißdorn GmbH & Co. KG ~ Weissdorn GmbH + Co KG
          DK ~ Ørsund Åby ApS ~ Oersund Aaby ApS
          PL ~ Żuraw Sp. z o.o. ~ ZURAW spółka z ograniczoną odpowiedzialnością
          PT ~ Lontra &amp; Filhos, Lda. ~ Lontra e Filhos Limitada
          PT ~ LONTRA &AMP;AMP; FILHOS ~ Lontra & Filhos
          FR ~ Caf&eacute; l&apos;Orme SARL ~ S.A.R.L. Café L’Orme
          ES ~ Heron S-3, S.L. ~ Heron S3 SL
          IT ~ CO.GE.CO. S.r.l. ~ Cogeco srl
          JP ~ 青空精機株式会社 ~ (株)青空精機
          PL ~ Żuraw Sp. z o.o. ~ Żuraw spółka z ograniczoną odpow
          IT ~ C.A.S.A. Verdi S.r.l. ~ Casa Verdi srl
          BG ~ Хидрострой ЕООД ~ Hidrostroy EOOD
          BG ~ Христов ООД ~ Khristov OOD
          GR ~ Παπαδόπουλος Α.Ε. ~ Papadopoulos AE
          RO ~ S.C. Vulturul S.R.L. ~ SC Vulturul SRL
          GB ~ Heron Day Care Ltd ~ Heron Daycare Limited
          GB ~ The Heron Trust II ~ Heron Trust 2
          JP ~ 株式会社 青空 ~ 株式会社　青空
          """)
  void spellingsOfOneNameAreTheSameName(String country, String a, String b) {
    assertThat(level(country, a, b)).isEqualTo("the names agree");
    assertThat(ORGANISATIONS.match(named(country, a), named(country, b))).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          Heron Optics ~ Heron Optics Ltd ~ SAME
          Heron Optik GmbH ~ Fa. Heron Optik GmbH ~ SAME
          Anna Kessler GmbH ~ Kessler Anna GmbH ~ SAME
          Heron Engineering ~ Heron Enginering ~ SAME
          Heron Techn. ~ Heron Technologies ~ SAME
          Upland Water Rescue Kent ~ UWR Kent ~ SAME
          Krankenhaus München ~ Munich Hospital ~ SAME
          Kestrel Water Rescue ~ KWR ~ SAME
          Heron Council ~ Heron Metropolitan Borough Council ~ SAME
          Heron M B C ~ Heron Metropolitan Borough Council ~ SAME
          Heron NHS FT ~ Heron NHS Foundation Tru ~ SAME
          Heron AG ~ Heron AG, Abteilung Einkauf ~ OFFICE_ADDED
          Heron Borough Council ~ Heron Borough Council Rates ~ OFFICE_ADDED
          Heron Optik ~ Heron Optik (Kestrel) ~ MORE_AFTER
          Heron, Abteilung Recht ~ Heron, Einkauf Metall ~ MORE_AFTER_BOTH
          Heron ~ Kestrel Heron ~ MORE_WORDS
          Gemeinde Lauda ~ Gemeinde Lauta ~ NEAR_NAMESAKE
          Francisco Garrido ~ Francisca Garrido ~ NEAR_NAMESAKE
          Art for Herons ~ Herons in Art ~ OTHER_SENSE
          Heron AG ~ Heron Stiftung ~ OTHER_KIND
          Klinikum Heron ~ Klinikum Heron Service GmbH ~ OTHER_KIND
          Stadt Heron ~ Stadtbibliothek Heron ~ OTHER_KIND
          Universität Heron ~ Technische Universität Heron ~ BODY_WITH_MORE_WORDS
          Heron ~ Heron NHS Foundation Trust ~ BODY_WITH_MORE_WORDS
          Heron ~ Heron M B C ~ BODY_WITH_MORE_WORDS
          Kestrel ~ Heron Optik GmbH, vertreten durch Kestrel AG ~ ONLY_AN_AGENT
          Heron ~ Heron, Kestrel, Plover ~ PARTNERS
          Heron GmbH ~ Heron GmbH / Kestrel Hoch- und Tiefbau AG ~ MARKER_ADDED
          Heron GmbH ~ Heron GmbH und Olaf Segler ~ TWO_COMPANIES
          Heron GmbH ~ Heron Holding GmbH ~ TWO_COMPANIES
          Heron GmbH ~ Heron Deutschland GmbH ~ TWO_COMPANIES
          Heron Ltd ~ 731482 Heron Ltd ~ TWO_COMPANIES
          Heron Institut für Vogelzug ~ Heron Institute of Migration ~ OWN_WORDS
          Heron Kestrel Design ~ Heron Kestrel Media ~ OWN_WORDS
          Technische Hochschule Heron ~ Technische Hochschule Kestrel ~ OWN_WORDS
          Heron Cargo GmbH ~ Heron Optics GmbH ~ OWN_WORDS
          Heron NHS Foundation Trust ~ Heron Council ~ OWN_WORDS
          Heron e.V. ~ Heron Optik ~ OWN_WORDS
          Praxis Inh. Ute Dornfeld ~ Praxis Inh. Kai Kassebaum ~ OWN_WORDS
          Herr Kessler ~ Frau Kessler ~ MARKERS_DIFFER
          Solarpark Heron II ~ Solarpark Heron III ~ MARKERS_DIFFER
          Heron Fonds XLVIII ~ Heron Fonds XLVII ~ MARKERS_DIFFER
          Zweiunddreißig Heron ~ Vierunddreißig Heron ~ MARKERS_DIFFER
          Klinikum Heron Nord ~ Klinikum Heron Süd ~ MARKERS_DIFFER
          A. Kessler GmbH ~ B. Kessler GmbH ~ MARKERS_DIFFER
          Heron 1-23 ~ Heron 12-3 ~ MARKERS_DIFFER
          Heron GmbH ~ Kestrel GmbH ~ DIFFERENT
          GmbH ~ G.m.b.H. ~ missing
          GmbH & Co. KG ~ GmbH & Co. KG ~ missing
          n/a ~ N/A ~ missing
          """)
  void eachDifferenceHasItsLevel(String a, String b, String expected) {
    assertThat(level("DE", a, b))
        .isEqualTo(expected.equals("missing") ? expected : NameLevel.valueOf(expected).label);
  }

  /** The best case for a conflict: three very rare words, one legal form, and one building. */
  @Test
  void noAddressRepairsAConflict() {
    Function<String, Profile> here =
        name ->
            ORGANISATIONS.profile(
                "country_code",
                "DE",
                "legal_name",
                name,
                "post_name",
                "Kiel",
                "thoroughfare",
                "Markt 4");

    assertThat(
            ORGANISATIONS.match(
                here.apply("Quessel Orvane Tervanta GmbH"),
                here.apply("Quessel Orvane Tervanta Bau GmbH")))
        .isFalse();
  }

  @Test
  void theShippedCountsKnowACountrysCommonWordsFromTheStart() {
    assertThat(rarity("DEU", "schmidt")).isLessThan(rarity("PRT", "schmidt"));
    assertThat(rarity("CHE", "tischlerei"))
        .as("by language")
        .isLessThan(rarity("ITA", "tischlerei"));
    assertThat(rarity("DEU", "quessel")).isEqualTo(WordCounts.UNSEEN);
  }

  private static int rarity(String country, String word) {
    return Country.of(country)
        .rarities(new int[] {Name.id(word.getBytes(UTF_8), 0, word.length())})[0];
  }

  @Test
  void aValueOfMegabytesMakesASmallProfile() {
    String value = "Heron Optik ".repeat(300_000);
    assertThat(named("DE", value).bytes())
        .hasSizeLessThan(5_000)
        .isNotEqualTo(named("DE", value + "2").bytes());
  }

  @Test
  void anyOfManyNamesMayMatchInWhateverOrder() {
    List<String> names =
        new ArrayList<>(IntStream.range(0, 24).mapToObj(i -> "Agency for Otters " + i).toList());
    Profile many = named("LU", String.join("|", names));
    for (String name : names) {
      assertThat(ORGANISATIONS.match(many, named("LU", "Kestrel|The " + name))).as(name).isTrue();
    }
    Collections.reverse(names);
    assertThat(named("LU", String.join("|", names)).bytes()).isEqualTo(many.bytes());
  }

  @Test
  void namesPastTheLimitsStillDifferByTheirEnds() {
    String start =
        IntStream.range(0, 5_000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
    assertThat(ORGANISATIONS.match(named("DE", start + " Heron"), named("DE", start + " HERON")))
        .isTrue();
    assertThat(ORGANISATIONS.match(named("DE", start + " Heron"), named("DE", start + " Otter")))
        .isFalse();
  }
}
