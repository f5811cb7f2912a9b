package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.domain.mention.MentionId;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The shortlist's budget must not hide a duplicate, however large or crowded the corpus. */
class PlantedDuplicatesTest {
  private static final int PLANTED = 2_000;
  private static final int CROWD = 20_000;

  private final Random random = new Random(1);

  @Test
  @Tag("large")
  void variantsAreFoundAmongAllRealNamesAsWellAsAlone() {
    List<Map<String, String>> names = Corpora.names();
    List<Map<String, String>> originals = names.subList(0, PLANTED);
    List<Map<String, String>> variants = originals.stream().map(this::variant).toList();
    double alone = offered(originals, variants);
    double crowded = offered(names, variants);
    System.out.printf(
        "planted duplicates: recall %.4f alone, %.4f among all names%n", alone, crowded);
    assertThat(alone).isGreaterThan(0.9);
    assertThat(crowded).isGreaterThan(alone - 0.01);
  }

  @Test
  void aTwinIsFoundAmongNamesWithOnePrefix() {
    assertFindsTheEarliest(
        () -> Map.of("legal_name", "Associazione Culturale Arcobaleno " + word()));
  }

  @Test
  void aTwinIsFoundAmongBodiesOfOneNameAtManyAddresses() {
    assertFindsTheEarliest(
        () ->
            Map.of(
                "legal_name",
                "Scuola Materna Arcobaleno",
                "post_name",
                word(),
                "thoroughfare",
                "Via " + word() + " 1"));
  }

  private void assertFindsTheEarliest(Supplier<Map<String, String>> invented) {
    List<Map<String, String>> crowd = new ArrayList<>();
    for (int i = 0; i < CROWD; i++) {
      crowd.add(new HashMap<>(invented.get()));
      crowd.get(i).putAll(Map.of("mention_id", "c" + i, "country_code", "ITA"));
    }
    List<Map<String, String>> twins =
        crowd.subList(0, 100).stream()
            .map(row -> renamed(row, row.get("legal_name") + " ONLUS"))
            .toList();
    assertThat(recall(crowd, twins)).isEqualTo(1);
    assertThat(Set.copyOf(Corpora.clusters(ORGANISATION, crowd))).hasSize(CROWD);
  }

  private String word() {
    return random
        .ints(12, 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** Without its accents and punctuation, with its last word moved to the front, or with a slip. */
  private Map<String, String> variant(Map<String, String> row) {
    String name = row.get("legal_name").strip();
    int space = name.lastIndexOf(' ');
    int middle = name.offsetByCodePoints(0, name.codePointCount(0, name.length()) / 2);
    return renamed(
        row,
        switch (random.nextInt(3)) {
          case 0 ->
              StringUtils.stripAccents(name).replaceAll("\\p{Punct}", " ").toUpperCase(Locale.ROOT);
          case 1 -> name.substring(space + 1) + " " + name.substring(0, space + 1);
          default -> name.substring(0, middle) + name.substring(name.offsetByCodePoints(middle, 1));
        });
  }

  private static Map<String, String> renamed(Map<String, String> row, String name) {
    Map<String, String> copy = new HashMap<>(row);
    copy.putAll(Map.of("mention_id", row.get("mention_id") + "-again", "legal_name", name));
    return copy;
  }

  /**
   * The share of the variants whose answer has their original's cluster, if only as a near miss.
   */
  private static double offered(
      List<Map<String, String>> corpus, List<Map<String, String>> variants) {
    Resolver resolver = Resolvers.onHeap(List.of(ORGANISATION), new Corpora.Forgetful());
    List<MentionId> clusters = Resolvers.clusters(resolver, ORGANISATION, corpus);
    List<Outcome> answers = Resolvers.resolve(resolver, ORGANISATION, variants);
    return IntStream.range(0, variants.size())
            .filter(
                i ->
                    answers.get(i).candidates().stream()
                        .anyMatch(candidate -> candidate.cluster().equals(clusters.get(i))))
            .count()
        / (double) variants.size();
  }

  /** The share of the variants, sent last, that join the row at the same position in the corpus. */
  private static double recall(
      List<Map<String, String>> corpus, List<Map<String, String>> variants) {
    List<MentionId> clusters =
        Corpora.clusters(ORGANISATION, Stream.concat(corpus.stream(), variants.stream()).toList());
    return IntStream.range(0, variants.size())
            .filter(i -> clusters.get(i).equals(clusters.get(corpus.size() + i)))
            .count()
        / (double) variants.size();
  }
}
