package ere.domain.name;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.compare.Rarity;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    assertThat(level(country, a, b)).isEqualTo("same name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          Heron Optics ~ Heron Optics Ltd ~ same name, a legal form or title on one side
          Heron Optik GmbH ~ Fa. Heron Optik GmbH ~ same name, a legal form or title on one side
          Stadtwerke ~ STADTWERKE ~ same name, which is only a kind of body
          Anna Kessler GmbH ~ Kessler Anna GmbH ~ same words, written differently
          Heron Engineering ~ Heron Enginering ~ same words, written differently
          Heron Techn. ~ Heron Technologies ~ same words, written differently
          Heron AG ~ Heron GmbH ~ same words, written differently
          Upland Water Rescue Kent ~ UWR Kent ~ same words, written differently
          Krankenhaus München ~ Munich Hospital ~ same words, written differently
          Heron AG ~ Heron AG, Abteilung Einkauf ~ same company name, and more after its legal form
          Heron ~ Kestrel Heron ~ one name holds the other
          Kestrel Water Rescue ~ KWR ~ one may be the acronym of the other
          Heron, Abteilung Recht ~ Heron, Einkauf Metall ~ same name, and different words after it
          Heron Institut für Vogelzug ~ Heron Institute of Migration ~ some words shared, in two languages
          Heron Kestrel Design ~ Heron Kestrel Media ~ a common word replaced by another
          Heron Media Design ~ Heron Catering Services ~ some words shared
          Gemeinde Lauda ~ Gemeinde Lauta ~ a place or person of nearly the same name
          Francisco Garrido ~ Francisca Garrido ~ a place or person of nearly the same name
          Art for Herons ~ Herons in Art ~ the same words around a preposition, in another order
          Heron AG ~ Heron Stiftung ~ a related body of another kind
          Klinikum Heron ~ Klinikum Heron Service GmbH ~ a related body of another kind
          Stadt Heron ~ Stadtbibliothek Heron ~ a related body of another kind
          Heron GmbH ~ Heron Holding GmbH ~ one adds a number or marker
          Heron GmbH ~ Heron GmbH / Kestrel Hoch- und Tiefbau AG ~ one adds a number or marker
          Technische Hochschule Heron ~ Technische Hochschule Kestrel ~ one proper name replaced by another
          Heron Cargo GmbH ~ Heron Optics GmbH ~ two companies with a word in common
          Solarpark Heron II ~ Solarpark Heron III ~ numbers or markers differ
          Heron Fonds XLVIII ~ Heron Fonds XLVII ~ numbers or markers differ
          Zweiunddreißig Heron ~ Vierunddreißig Heron ~ numbers or markers differ
          Klinikum Heron Nord ~ Klinikum Heron Süd ~ numbers or markers differ
          A. Kessler GmbH ~ B. Kessler GmbH ~ numbers or markers differ
          Heron 1-23 ~ Heron 12-3 ~ numbers or markers differ
          Heron GmbH ~ Kestrel GmbH ~ different
          GmbH ~ G.m.b.H. ~ missing
          GmbH & Co. KG ~ GmbH & Co. KG ~ missing
          n/a ~ N/A ~ missing
          """)
  void eachDifferenceHasItsLevel(String a, String b, String expected) {
    assertThat(level("DE", a, b)).isEqualTo(expected);
  }

  @Test
  void aSharedWordCountsForLessOnceManyNamesHoldIt() {
    Matcher matcher = ORGANISATIONS.type.matcher();
    Profile a = named("DE", "Heron");
    Profile b = named("DE", "Kestrel Heron");
    Map<Long, Integer> counts = new HashMap<>();
    for (int i = 0; i < 100; i++) {
      for (long term : matcher.terms(named("DE", "Heron " + i)).counted()) {
        counts.merge(term, 1, Integer::sum);
      }
    }
    Model model = ORGANISATIONS.type.startingModel();
    assertThat(model.weight(matcher.levels(a, b, term -> counts.getOrDefault(term, 0))))
        .isLessThan(model.weight(matcher.levels(a, b, Rarity.NONE)));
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
