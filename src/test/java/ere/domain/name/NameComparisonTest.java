package ere.domain.name;

import static ere.domain.match.Pairs.ORGANISATIONS;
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
          FR ~ Ville de Brévanne ~ Mairie de Brevanne
          IT ~ C.A.S.A. Verdi S.r.l. ~ Casa Verdi srl
          BG ~ Хидрострой ЕООД ~ Hidrostroy EOOD
          BG ~ Христов ООД ~ Khristov OOD
          GR ~ Παπαδόπουλος Α.Ε. ~ Papadopoulos AE
          RO ~ S.C. Vulturul S.R.L. ~ Vulturul SRL
          GB ~ Heron Day Care Ltd ~ Heron Daycare Limited
          GB ~ The Heron Trust II ~ Heron Trust 2
          GB ~ Northern Otter Rescue Fund (NORF) ~ North Otter Rescue Fund
          ES ~ Pleno del Ayuntamiento de Valdeluna ~ Ayuntamiento de Valdeluna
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
          Heron Optics ~ Heron Optics Ltd ~ same name, a legal form on one side
          Anna Kessler GmbH ~ Kessler Anna GmbH ~ same words, spelled or ordered differently
          Heron Engineering ~ Heron Enginering ~ same words, spelled or ordered differently
          Heron Techn. ~ Heron Technologies ~ same words, spelled or ordered differently
          Izba Kwiatowa Heron ~ Izba Kwiatowej Heron ~ same words, spelled or ordered differently
          Heron AG ~ Heron AG, Abteilung Einkauf ~ same name, and an office or place after it
          Heron AG ~ Heron GmbH ~ same words, another legal form
          Upland Water Rescue Kent ~ UWR Kent ~ same words, some as initials
          Gemeinde Lauda ~ Gemeinde Lauta ~ a telling word is spelled differently
          Francisco Garrido ~ Francisca Garrido ~ one word replaced by another
          Brenner GmbH ~ Brener GmbH ~ a slip in a telling word
          Kessler & Vogt ~ Vogt & Kessler ~ a telling word is spelled differently
          Heron AG, Abteilung Recht ~ Heron AG, Einkauf Metall ~ same name, and different offices after it
          Heron ~ Heron - Optics Workshop ~ one is the first part of the other
          Heron ~ Heron Services ~ one adds common words
          Kestrel Water Rescue ~ KWR ~ one is the acronym of the other
          Heron ~ Kestrel Heron ~ one adds telling words to one
          Grey Heron ~ Kestrel Grey Heron ~ one adds telling words to several
          Heron Family Center ~ Heron Child Care ~ same telling words, other common words
          Kestrel Grey Heron ~ Grey Heron Day Care ~ most telling words shared
          Heron Cargo ~ Heron Optics ~ one word replaced by another
          Heron Cargo Lines ~ Heron Optics Workshop ~ some telling words shared
          Tribunal ~ Tribunal Kestrel ~ one is a vague part of the other
          Heron AG ~ Heron Stiftung ~ same telling words, another kind of body
          Heron GmbH ~ Heron Holding GmbH ~ one adds a number or marker
          Heron GmbH ~ Heron GmbH / Kestrel Hoch- und Tiefbau AG ~ one adds a number or marker
          Heron GmbH ~ Heron Logistik GmbH ~ two companies, one name adds words
          Heron Cargo GmbH ~ Heron Optics GmbH ~ two companies, some words shared
          Solarpark Heron II ~ Solarpark Heron III ~ numbers or markers differ
          Klinikum Heron Nord ~ Klinikum Heron Süd ~ numbers or markers differ
          A. Kessler GmbH ~ B. Kessler GmbH ~ numbers or markers differ
          Heron 1-23 ~ Heron 12-3 ~ numbers or markers differ
          Stadt Heron ~ Stadt Kestrel ~ only common words shared
          AB Bau GmbH ~ AS Bau GmbH ~ only common words shared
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
