package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.compare.Rarity;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.mention.MentionId;
import ere.domain.text.JaroWinkler;
import ere.domain.text.PlainText;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** What must hold on a day of TED notices, which has no labels. */
class UnlabelledTedTest {
  private final List<Map<String, String>> rows = Corpora.rows("unlabelled-ted-5497");
  private final List<byte[]> names =
      rows.stream().map(row -> PlainText.normalise(row.get("legal_name")).getBytes(UTF_8)).toList();

  @Test
  void equalNamesShareAClusterAndUnlikeOnesRarelyDo() {
    List<MentionId> clusters = Corpora.clusters(ORGANISATION, rows);
    BiPredicate<Integer, Integer> together = (i, j) -> clusters.get(i).equals(clusters.get(j));
    assertThat(share(pairs(i -> Corpora.exactName(rows.get(i)) + " " + postCode(i)), together))
        .as("same name and post code")
        .isGreaterThan(0.999);
    assertThat(share(pairs(i -> Corpora.exactName(rows.get(i))), together))
        .as("same name")
        .isGreaterThan(0.95);
    assertThat(share(pairs(clusters::get), (i, j) -> similarity(i, j) < 0.8))
        .as("unlike")
        .isLessThan(0.05);
  }

  @Test
  void blockingKeepsLikelyPairsAndDropsMostOthers() {
    Matcher matcher = ORGANISATION.matcher();
    List<Profile> profiles =
        rows.stream()
            .map(
                row ->
                    matcher.profile(
                        ORGANISATION.canonical(Resolvers.mention(ORGANISATION, row).values())))
            .toList();
    // With no counts every word is distinctive, which lets through the most pairs.
    BiPredicate<Integer, Integer> scored =
        (i, j) -> matcher.blockingRule(profiles.get(j), profiles.get(i), Rarity.NONE) >= 0;
    List<int[]> variants =
        pairs(i -> rows.get(i).get("country_code") + postCode(i)).stream()
            .filter(pair -> similarity(pair[0], pair[1]) >= 0.95)
            .toList();
    assertThat(share(pairs(i -> Corpora.exactName(rows.get(i))), scored)).isGreaterThan(0.99);
    assertThat(share(variants, scored)).isGreaterThan(0.99);
    assertThat(share(pairs(i -> rows.get(i).get("country_code")), scored)).isLessThan(0.1);
  }

  private String postCode(int row) {
    return PlainText.normalise(rows.get(row).get("post_code"));
  }

  private double similarity(int i, int j) {
    return JaroWinkler.similarity(names.get(i), names.get(j));
  }

  /** All pairs of rows with an equal key. */
  private List<int[]> pairs(IntFunction<Object> key) {
    Map<Object, List<Integer>> groups = new HashMap<>();
    List<int[]> pairs = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<Integer> group = groups.computeIfAbsent(key.apply(row), unused -> new ArrayList<>());
      for (int earlier : group) {
        pairs.add(new int[] {earlier, row});
      }
      group.add(row);
    }
    return pairs;
  }

  private static double share(List<int[]> pairs, BiPredicate<Integer, Integer> holds) {
    return pairs.stream().filter(pair -> holds.test(pair[0], pair[1])).count()
        / (double) pairs.size();
  }
}
