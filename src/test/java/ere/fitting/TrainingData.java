package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.encoding.Hashes;
import ere.domain.measure.Measure;
import ere.testing.SharedData;
import ere.testing.WrittenPairs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What the weights are fitted to, and how much each source counts. */
final class TrainingData {
  /**
   * A set that labels legal entities. Its figures were chosen by the accuracy that they give on all
   * the sets together.
   *
   * @param weight what a pair counts for: more in a small set
   * @param matches what a match counts for beside another pair: less where many join on weak
   *     grounds
   * @param noise see {@link Example}
   */
  record Source(String set, double weight, double matches, double noise) {}

  static final List<Source> SOURCES =
      List.of(
          new Source("germany-vat", 6, 1, 0.03),
          new Source("germany-web-id", 16, 2.2, 0.03),
          new Source("italy-tenderers", 5, 0.9, 0.13),
          new Source("nhs-suppliers", 3.5, 2.1, 0.03),
          new Source("ror-names", 1, 0.35, 0.03),
          new Source("ted-notices", 6, 1.5, 0.03),
          new Source("boamp-buyers", 5, 1.8, 0.03),
          new Source("base-portugal", 8, 1, 0.03));

  /** A set also counts with its addresses hidden, which tells a name's weight from a place's. */
  private static final double WITHOUT_ADDRESS = 0.2;

  /** The rows of a register are different bodies, and show how often names nearly collide. */
  private static final double ITALIAN_REGISTER = 0.2;

  private static final double BRITISH_REGISTER = 0.15;

  /** Written pairs stand for kinds of pair that the sets hold too few of. */
  private static final double WRITTEN = 20;

  /** A written pair with no address of its own is tried in three places, and one with, in one. */
  private static final double PLACES = 3;

  private final Examples examples = new Examples();
  private final Map<String, List<Example>> bySet = new HashMap<>();
  private final List<Example> others = new ArrayList<>();

  /** Takes those rows of the labelled sets that pass a test. */
  TrainingData(Predicate<Map<String, String>> used) {
    for (Source source : SOURCES) {
      List<Map<String, String>> rows = Corpora.rows(source.set).stream().filter(used).toList();
      List<Example> all =
          examples.of(only(rows, "nuts_code", "post_code", "post_name", "thoroughfare"));
      if (rows.stream().anyMatch(row -> !row.get("post_name").isEmpty())) {
        examples.of(only(rows)).forEach(example -> all.add(example.times(WITHOUT_ADDRESS)));
      }
      bySet.put(source.set, all);
    }
    register("italy-5x1000", 20_000)
        .forEach(example -> others.add(example.times(ITALIAN_REGISTER)));
    // That register lists a charity again when it takes another legal form.
    register("uk-charities", 30_000).stream()
        .filter(example -> example.measured().get(Measure.LONGER_WORDS_LEFT) > 0)
        .forEach(example -> others.add(example.times(BRITISH_REGISTER)));
    for (WrittenPairs.Pair pair : WrittenPairs.read("organisation-pairs.txt")) {
      boolean placed = pair.line().contains("@") && !pair.line().contains("(both");
      if (!pair.a().containsKey("identifier")) {
        for (Example example : examples.of(pair.a(), pair.b(), pair.same())) {
          others.add(example.times(placed ? PLACES * WRITTEN : WRITTEN));
        }
      }
    }
  }

  /** Parts the entities of a set into two halves. */
  static boolean isInFirstHalf(Map<String, String> row) {
    return (Hashes.of(row.get("entity_id")) & 1) == 0;
  }

  List<Example> without(Set<String> sets) {
    return of(SOURCES.stream().filter(source -> !sets.contains(source.set)).toList());
  }

  List<Example> of(List<Source> sources) {
    List<Example> all = new ArrayList<>(others);
    for (Source source : sources) {
      for (Example example : bySet.get(source.set)) {
        all.add(
            example.weighed(source.weight * (example.match() ? source.matches : 1), source.noise));
      }
    }
    return all;
  }

  private List<Example> register(String name, int size) {
    List<Map<String, String>> rows =
        SharedData.rows("data/names-" + name + ".csv.gz").subList(0, size);
    for (int i = 0; i < size; i++) {
      rows.get(i).putAll(Map.of("mention_id", "r" + i, "entity_id", "r" + i));
    }
    return examples.of(rows);
  }

  /** The rows with their names, their countries and these fields. */
  private static List<Map<String, String>> only(List<Map<String, String>> rows, String... fields) {
    List<String> kept =
        new ArrayList<>(List.of("mention_id", "entity_id", "legal_name", "country_code"));
    kept.addAll(List.of(fields));
    List<Map<String, String>> copies = new ArrayList<>();
    for (Map<String, String> row : rows) {
      Map<String, String> copy = new HashMap<>(row);
      copy.keySet().retainAll(kept);
      copies.add(copy);
    }
    return copies;
  }
}
