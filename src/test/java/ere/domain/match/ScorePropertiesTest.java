package ere.domain.match;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.accuracy.Corpora;
import ere.domain.compare.Evidence;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.name.Name;
import ere.domain.name.NameComparison;
import ere.testing.WrittenPairs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of the score of any two names: written ones, generated ones and real ones. */
class ScorePropertiesTest {
  private static final int PAIRS = 6_000;
  private static final double ROUNDING = 1e-9;

  /** Rare, common and listed words. Not those that end a name, such as "Ltd" or "c/o". */
  private static final List<String> ADDED =
      List.of(
          "Zyxomat",
          "Roofing",
          "Quality",
          "Hospital",
          "Institute",
          "Holding",
          "Maria",
          "National",
          "Japan",
          "77");

  private static final List<String> GENERATED_WORDS =
      List.of(
          "Quillon Pennard Orvesca Heron Optik Services Bau Medical Centre School University Council North 2 A. of & Smith Kiel Group Stadt Schillerschule , - Ltd GmbH e.V. Foundation Abteilung"
              .split(" "));

  private static final List<List<String>> TOWNS =
      List.of(
          List.of("", ""), List.of("Kiel", "Kiel"), List.of("Kiel", "Bath"), List.of("Kiel", ""));

  private record Mention(String name, String country, String town) {
    Profile profile() {
      return ORGANISATIONS.profile("legal_name", name, "country_code", country, "post_name", town);
    }

    Mention with(String word, Random random) {
      List<String> words = new ArrayList<>(Arrays.asList(name.split(" ")));
      words.add(random.nextBoolean() ? words.size() : random.nextInt(words.size()), word);
      return new Mention(String.join(" ", words), country, town);
    }
  }

  private record Pair(Mention one, Mention other) {}

  /**
   * An added word may also change how another is read: it parts a phrase, or follows what was a
   * cut-off last word. That is rare, and is then another pair of names.
   */
  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void aWordAddedToOneNameThatTheOtherLacksNeverRaisesTheScore(String source) {
    Random random = new Random(1);
    List<Pair> pairs = pairs(source);
    int tried = 0;
    int raisedByAnotherReading = 0;
    for (Pair pair : pairs) {
      String word = ADDED.get(random.nextInt(ADDED.size()));
      Mention longer = pair.one.with(word, random);
      List<String> lines = wordLines(longer, pair.other);
      if (lines.removeIf(line -> line.startsWith("/" + word.toLowerCase(Locale.ROOT) + " "))) {
        tried++;
        if (score(longer, pair.other) > score(pair.one, pair.other) + ROUNDING) {
          assertThat(lines)
              .as("%s in %s", word, pair)
              .isNotEqualTo(wordLines(pair.one, pair.other));
          raisedByAnotherReading++;
        }
      }
    }
    assertThat(tried).isGreaterThan(pairs.size() / 2);
    assertThat(raisedByAnotherReading).isLessThanOrEqualTo(tried / 200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void theScoreDoesNotDependOnWhichCameFirst(String source) {
    for (Pair pair : pairs(source)) {
      assertThat(score(pair.one, pair.other))
          .as("%s", pair)
          .isCloseTo(score(pair.other, pair.one), within(ROUNDING));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void identicalRowsOfACompanyMatch(String source) {
    for (Pair pair : pairs(source)) {
      Mention company = new Mention(pair.one.name + " Ltd.", pair.one.country, pair.one.town);
      if (!wordLines(company, company).isEmpty()) {
        assertThat(ORGANISATIONS.match(company.profile(), company.profile()))
            .as("%s", company)
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void theReasonsAddUpToTheScoreAndSurviveBeingStored(String source) {
    Model model = ORGANISATIONS.type.startingModel();
    for (Pair pair : pairs(source)) {
      Evidence evidence = evidence(pair.one.profile(), pair.other.profile());
      assertThat(Evidence.fromBytes(evidence.toBytes())).isEqualTo(evidence);
      assertThat(
              model.priorWeight()
                  + reasons(pair.one, pair.other).stream().mapToDouble(Reason::weight).sum())
          .as("%s", pair)
          .isCloseTo(model.weight(evidence), within(ROUNDING));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void theSieveRulesOutNoPairThatReachesItsBar(String source) {
    EntityType type = ORGANISATIONS.type;
    Sieve usual = new Sieve(type.matcher(), type.startingModel(), type.minLinkWeight());
    int ruledOut = 0;
    for (Pair pair : pairs(source)) {
      Sieve tightest = new Sieve(type.matcher(), type.startingModel(), score(pair.one, pair.other));
      assertThat(rulesOut(tightest, pair.one.profile(), pair.other.profile()))
          .as("%s", pair)
          .isFalse();
      ruledOut += rulesOut(usual, pair.one.profile(), pair.other.profile()) ? 1 : 0;
    }
    assertThat(ruledOut).isPositive();
  }

  @Test
  void theSieveRulesOutNothingWhereAConfigurationRewardsWordsThatAreLeftOver() {
    EntityType type = ORGANISATIONS.type;
    Model generous =
        type.startingModel()
            .withLevels(
                (factor, at, level) ->
                    level.label().startsWith("only in one name")
                        ? Level.ofBits(level.label(), 9)
                        : level);
    Profile one = new Mention("Heron Roofing", "GBR", "").profile();
    Profile other = new Mention("Heron Bakery", "GBR", "").profile();
    assertThat(rulesOut(new Sieve(type.matcher(), type.startingModel(), 0), one, other)).isTrue();
    assertThat(rulesOut(new Sieve(type.matcher(), generous, 0), one, other)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void theSieveTellsTheSamePairedWordsAsTheWholeComparison(String source) {
    EntityType type = ORGANISATIONS.type;
    Matcher matcher = type.matcher();
    Sieve sieve = new Sieve(matcher, type.startingModel(), type.minLinkWeight());
    int paired = 0;
    for (Pair pair : pairs(source)) {
      Profile incoming = pair.one.profile();
      Profile stored = pair.other.profile();
      Sieve.Sifted sifted = sieve.sifting(incoming).apply(stored.bytes());
      if (sifted.profile() == null) {
        paired += Integer.bitCount(sifted.pairedWords());
        assertThat(sifted.pairedWords())
            .as("%s", pair)
            .isEqualTo(matcher.prior().pairedWords(matcher.compare(incoming, stored, term -> 0)));
      }
    }
    assertThat(paired).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"written", "generated", "real"})
  void namesThatPlainlyShareAKeyDoShareOne(String source) {
    NameComparison names = (NameComparison) ORGANISATIONS.type.matcher().comparisons().get(0);
    int sharing = 0;
    for (Pair pair : pairs(source)) {
      Name[] one = (Name[]) pair.one.profile().features[0];
      Name[] other = (Name[]) pair.other.profile().features[0];
      if (names.plainlyShareAKey(one, other)) {
        sharing++;
        assertThat(names.blockingKeys(one)).as("%s", pair).containsAnyOf(names.blockingKeys(other));
      }
    }
    assertThat(sharing).isPositive();
  }

  private static boolean rulesOut(Sieve sieve, Profile incoming, Profile stored) {
    return sieve.sifting(incoming).apply(stored.bytes()).profile() == null;
  }

  /** What became of each word, in sorted order. */
  private static List<String> wordLines(Mention later, Mention earlier) {
    return reasons(later, earlier).stream()
        .filter(
            reason ->
                reason.comparison().equals("legal_name")
                    && !(reason.earlier() + reason.later()).isEmpty())
        .map(reason -> reason.earlier() + "/" + reason.later() + " " + reason.level())
        .sorted()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Reason> reasons(Mention later, Mention earlier) {
    Profile incoming = later.profile();
    Profile stored = earlier.profile();
    EntityType type = ORGANISATIONS.type;
    return Reason.found(
        type.matcher().reasons(type.startingModel(), evidence(incoming, stored), incoming, stored));
  }

  private static Evidence evidence(Profile later, Profile earlier) {
    return ORGANISATIONS.type.matcher().compare(later, earlier, Rarity.NONE);
  }

  private static double score(Mention later, Mention earlier) {
    return ORGANISATIONS.type.startingModel().weight(evidence(later.profile(), earlier.profile()));
  }

  private static List<Pair> pairs(String source) {
    Random random = new Random(2);
    List<Pair> pairs = new ArrayList<>();
    if (source.equals("written")) {
      WrittenPairs.read("organisation-pairs.txt")
          .forEach(pair -> pairs.add(new Pair(mention(pair.a()), mention(pair.b()))));
    } else if (source.equals("generated")) {
      while (pairs.size() < PAIRS) {
        pairs.add(generated(random));
      }
    } else {
      Corpora.LEGAL_ENTITIES.forEach(set -> pairs.addAll(spellingsOfOneEntity(set)));
    }
    return pairs;
  }

  /** A name, and the same with some of its words dropped or replaced. */
  private static Pair generated(Random random) {
    List<String> one = new ArrayList<>(List.of(GENERATED_WORDS.get(random.nextInt(5))));
    List<String> other = new ArrayList<>(one);
    for (int words = random.nextInt(5); words > 0; words--) {
      String word = GENERATED_WORDS.get(random.nextInt(GENERATED_WORDS.size()));
      int fate = random.nextInt(5);
      one.add(fate == 0 ? "" : word);
      other.add(fate == 1 ? "" : word);
    }
    String country = random.nextBoolean() ? "GBR" : "DEU";
    List<String> towns = TOWNS.get(random.nextInt(TOWNS.size()));
    return new Pair(
        new Mention(String.join(" ", one).strip(), country, towns.get(0)),
        new Mention(String.join(" ", other).strip(), country, towns.get(1)));
  }

  private static List<Pair> spellingsOfOneEntity(String set) {
    Map<String, Mention> latest = new HashMap<>();
    List<Pair> pairs = new ArrayList<>();
    for (Map<String, String> row : Corpora.rows(set)) {
      Mention earlier = latest.put(row.get("entity_id"), mention(row));
      if (earlier != null && pairs.size() < PAIRS / 5) {
        pairs.add(new Pair(mention(row), earlier));
      }
    }
    return pairs;
  }

  private static Mention mention(Map<String, String> row) {
    return new Mention(
        row.get("legal_name").replace('|', '/').strip(),
        row.get("country_code"),
        row.getOrDefault("post_name", ""));
  }
}
