package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.testing.EntityTypeVariants;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoCountryTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0).withTrainingAt(0);

  /** A dash is a mention with no country, and equal letters are one cluster. */
  @ParameterizedTest
  @CsvSource({
    "- -, AA",
    "DE -, AA",
    "- DE, AA",
    "DE - AT, AAB",
    "- DE AT, AAB",
    "- - AT DE AT, AAABA",
    "DE AT -, ABC",
    "DE AT - -, ABCC",
    "Atlantis - Atlantis, ABA"
  })
  void itJoinsOneCountryAtMost(String countries, String expected) {
    List<Map<String, String>> rows = new ArrayList<>();
    for (String country : countries.split(" ", -1)) {
      rows.add(row(rows.size(), "Quorvex Brandtwerk GmbH", country));
    }
    assertThat(letters(Resolvers.resolve(TYPE, rows))).isEqualTo(expected);
    assertThat(letters(Resolvers.resolve(EntityTypeVariants.withShortlist(TYPE, null), rows)))
        .isEqualTo(expected);
    assertThat(letters(restartingEachTime(rows))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"identifier, ATU13585627", "nuts_code, AT130"})
  void aVatPrefixOrARegionGivesItsCountry(String field, String value) {
    Map<String, String> hinted = row(2, "Quorvex Brandtwerk GmbH", "");
    hinted.put(field, value);
    List<Map<String, String>> rows =
        List.of(
            row(0, "Quorvex Brandtwerk GmbH", "DE"),
            row(1, "Quorvex Brandtwerk GmbH", "AT"),
            hinted);
    assertThat(letters(Resolvers.resolve(TYPE, rows))).isEqualTo("ABB");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void noClusterHoldsTwoCountriesAndARestartChangesNothing(long seed) {
    Random random = new Random(seed);
    List<String> countries = List.of("", "", "DE", "AT", "CH");
    List<String> names = List.of("Quorvex", "Brandtwerk", "Zylmara", "Ostvika", "Helmbrandt");
    List<Map<String, String>> rows = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      String name = names.get(random.nextInt(5)) + " " + names.get(random.nextInt(5));
      rows.add(
          row(i, name + (random.nextBoolean() ? " GmbH" : ""), countries.get(random.nextInt(5))));
    }
    for (EntityType type : List.of(TYPE, EntityTypeVariants.withShortlist(TYPE, null))) {
      List<Outcome> outcomes = Resolvers.resolve(type, rows);
      Map<MentionId, String> countryOf = new HashMap<>();
      for (int i = 0; i < rows.size(); i++) {
        String country = rows.get(i).get("country_code");
        if (!country.isEmpty()) {
          assertThat(countryOf.putIfAbsent(outcomes.get(i).placement().cluster(), country))
              .isIn(null, country);
        }
      }
      assertThat(IntStream.range(0, rows.size()))
          .anyMatch(
              i ->
                  rows.get(i).get("country_code").isEmpty()
                      && countryOf.containsKey(outcomes.get(i).placement().cluster()));
    }
    assertThat(letters(restartingEachTime(rows))).isEqualTo(letters(Resolvers.resolve(TYPE, rows)));
  }

  @Test
  void aClusterIsFreeAgainOnceItsOnlyMemberWithACountryHasLeft() {
    MemoryStore store = new MemoryStore();
    Resolver resolver = Resolvers.onHeap(List.of(TYPE), store);
    Map<String, String> german = row(1, "Quorvex Brandtwerk GmbH", "DE");
    MentionId cluster =
        Resolvers.resolve(resolver, TYPE, List.of(row(0, "Quorvex Brandtwerk GmbH", ""), german))
            .get(1)
            .placement()
            .cluster();
    resolver.resolve(
        List.of(
            resolver.prepare(
                Resolvers.mention(TYPE, german),
                new Hints(List.of(), List.of(cluster.toString())))));

    List<Map<String, String>> austrian = List.of(row(2, "Quorvex Brandtwerk GmbH", "AT"));
    assertThat(
            Resolvers.resolve(Resolvers.onHeap(List.of(TYPE), store), TYPE, austrian)
                .get(0)
                .placement()
                .cluster())
        .isEqualTo(cluster);
  }

  private static List<Outcome> restartingEachTime(List<Map<String, String>> rows) {
    MemoryStore store = new MemoryStore();
    List<Outcome> outcomes = new ArrayList<>();
    for (Map<String, String> row : rows) {
      outcomes.addAll(
          Resolvers.resolve(Resolvers.onHeap(List.of(TYPE), store), TYPE, List.of(row)));
    }
    return outcomes;
  }

  private static Map<String, String> row(int id, String name, String country) {
    return new HashMap<>(
        Map.of("mention_id", "m" + id, "legal_name", name, "country_code", country));
  }

  private static String letters(List<Outcome> outcomes) {
    Map<MentionId, Integer> seen = new HashMap<>();
    StringBuilder letters = new StringBuilder();
    for (Outcome outcome : outcomes) {
      letters.appendCodePoint(
          'A' + seen.computeIfAbsent(outcome.placement().cluster(), unused -> seen.size()));
    }
    return letters.toString();
  }
}
