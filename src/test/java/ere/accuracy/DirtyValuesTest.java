package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.SharedData;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Missing countries and one number on every row must not harm the clusters. */
class DirtyValuesTest {
  @ParameterizedTest
  @CsvSource({
    "uk-charities, 200, GB500738216",
    "uk-charities, 200, 02366719",
    "uk-charities, 5000, 02366719",
    "italy-5x1000, 200, 00799830158",
    "italy-5x1000, 5000, 00799830158"
  })
  void oneNumberOnUnrelatedNamesRemovesNextToNoCluster(String set, int size, String number) {
    List<Map<String, String>> rows =
        SharedData.rows("data/names-" + set + ".csv.gz").subList(0, size);
    for (int i = 0; i < size; i++) {
      rows.get(i).put("mention_id", "n" + i);
    }
    int without = Set.copyOf(Corpora.clusters(ORGANISATION, rows)).size();
    rows.forEach(row -> row.put("identifier", number));
    int with = Set.copyOf(Corpora.clusters(ORGANISATION, rows)).size();

    System.out.printf("%s, %s: %d clusters, %d with the number%n", set, number, without, with);
    assertThat(without - with).isLessThanOrEqualTo(without / 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"country_code", "country_code nuts_code"})
  void aFifthOfCountriesLeftBlankCostsNextToNothing(String blanked) {
    List<Map<String, String>> rows = Corpora.rows("ted-notices");
    double whole = Corpora.accuracy(ORGANISATION, rows).bCubed().f1();
    Random random = new Random(1);
    for (Map<String, String> row : rows) {
      if (random.nextInt(5) == 0) {
        row.keySet().removeAll(List.of(blanked.split(" ")));
      }
    }
    double gaps = Corpora.accuracy(ORGANISATION, rows).bCubed().f1();

    System.out.printf("ted-notices: F1 %.4f, %.4f without a fifth of %s%n", whole, gaps, blanked);
    assertThat(gaps).isGreaterThan(whole - 0.005);
  }
}
