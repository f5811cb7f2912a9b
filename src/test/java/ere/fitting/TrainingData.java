package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.encoding.Hashes;
import ere.testing.SharedData;
import ere.testing.WrittenPairs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What the weights are fitted to, and how much each source counts. */
final class TrainingData {
  static double d(String k, double v) { return Double.parseDouble(System.getProperty(k, "" + v)); }

  /** The sets that label legal entities. A small set's pairs count for more. */
  static final Map<String, Double> SETS = new LinkedHashMap<>();

  static {
    SETS.put("germany-vat", d("gv", 4));
    SETS.put("germany-web-id", d("gw", 4));
    SETS.put("italy-tenderers", d("it", 1));
    SETS.put("nhs-suppliers", d("nhs", 1.5));
    SETS.put("ror-names", d("ror", 1));
    SETS.put("ted-notices", d("ted", 3));
    SETS.put("boamp-buyers", d("boamp", 2));
    SETS.put("base-portugal", d("pt", 1));
  }

  /** A set also counts with its addresses hidden, which tells a name's weight from a place's. */
  private static final double WITHOUT_ADDRESS = d("bare", 0.2);

  /** The rows of a register are all different bodies, and show how often names nearly collide. */
  private static final double REGISTER = d("reg", 0.2);

  /** Written pairs stand for kinds of pair that the sets hold too few of. */
  private static final double WRITTEN = d("written", 10);

  /** A wrong merge is worse than a missed one, but a match has more than one link to be found by. */
  private static final double MATCH = d("match", 1);

  private final Examples examples = new Examples();
  private final Map<String, List<Example>> bySet = new LinkedHashMap<>();
  private final List<Example> others = new ArrayList<>();

  /** Takes those rows of the labelled sets that pass a test. */
  TrainingData(Predicate<Map<String, String>> used) {
    SETS.forEach(
        (set, weight) -> {
          List<Map<String, String>> rows = Corpora.rows(set).stream().filter(used).toList();
          List<Example> all = new ArrayList<>();
          add(examples.of(only(rows, "nuts_code", "post_code", "post_name", "thoroughfare")), weight, all);
          if (rows.stream().anyMatch(row -> !row.get("post_name").isEmpty())) {
            add(examples.of(only(rows)), weight * WITHOUT_ADDRESS, all);
          }
          bySet.put(set, all);
        });
    add(examples.of(register()), REGISTER, others);
    for (WrittenPairs.Pair pair : WrittenPairs.read("organisation-pairs.txt")) {
      if (!pair.a().containsKey("identifier")) {
        add(examples.of(pair.a(), pair.b(), pair.same()), WRITTEN * (pair.line().contains("(both") || !pair.line().contains("@") ? 1 : 3), others);
      }
    }
  }

  /** Parts the entities of a set into two halves. */
  static boolean isInFirstHalf(Map<String, String> row) {
    return (Hashes.of(row.get("entity_id")) & 1) == 0;
  }

  List<Example> without(Set<String> sets) {
    List<Example> all = new ArrayList<>(others);
    bySet.forEach((set, own) -> all.addAll(sets.contains(set) ? List.of() : own));
    return all;
  }

  private static void add(List<Example> some, double weight, List<Example> all) {
    some.forEach(example -> all.add(example.times(weight * (example.match() ? MATCH : 1))));
  }

  private static List<Map<String, String>> register() {
    List<Map<String, String>> rows = SharedData.rows("data/names-italy-5x1000.csv.gz");
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).putAll(Map.of("mention_id", "r" + i, "entity_id", "r" + i));
    }
    return rows.subList(0, 15_000);
  }

  /** The rows with their names, their countries and these fields. */
  private static List<Map<String, String>> only(List<Map<String, String>> rows, String... fields) {
    List<String> kept = new ArrayList<>(List.of("mention_id", "entity_id", "legal_name", "country_code"));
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
