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

  final Map<String, List<Example>> raw = new LinkedHashMap<>();
  static final Map<String,String> KEY = Map.of("germany-vat","gv","germany-web-id","gw","italy-tenderers","it","nhs-suppliers","nhs","ror-names","ror","ted-notices","ted","boamp-buyers","boamp","base-portugal","pt");
  TrainingData(Predicate<Map<String, String>> used) {
    SETS.forEach(
        (set, weight) -> {
          List<Map<String, String>> rows = Corpora.rows(set).stream().filter(used).toList();
          raw.put(set, examples.of(only(rows, "nuts_code", "post_code", "post_name", "thoroughfare")));
          raw.put(set + "-", rows.stream().anyMatch(row -> !row.get("post_name").isEmpty()) ? examples.of(only(rows)) : List.of());
        });
    raw.put("reg", examples.of(register("italy-5x1000", 20_000)));
 raw.put("uk", examples.of(register("uk-charities", 30_000)).stream().filter(e -> e.measured().get(ere.domain.measure.Measure.LONGER_WORDS_LEFT) > 0).toList());
    for (WrittenPairs.Pair pair : WrittenPairs.read("organisation-pairs.txt")) {
      if (!pair.a().containsKey("identifier")) {
        add(examples.of(pair.a(), pair.b(), pair.same()), (pair.line().contains("(both") || !pair.line().contains("@") ? 1 : 3), 1, others);
      }
    }
  }

  /** Parts the entities of a set into two halves. */
  static boolean isInFirstHalf(Map<String, String> row) {
    return (Hashes.of(row.get("entity_id")) & 1) == 0;
  }

  List<Example> without(Set<String> sets) {
    List<Example> all = new ArrayList<>();
    add(others, d("written", 10), 1, all);
    add(raw.get("uk"), d("uk", 0.1), 1, all); add(raw.get("reg"), d("reg", 0.2), 1, all);
    SETS.forEach((set, w) -> { double weight = d(KEY.get(set), w); double m = d("m" + KEY.get(set), d("match", 1));
      double n = d("n" + KEY.get(set), d("noise", 0.03));
 add(raw.get(set).stream().map(e -> e.noisy(n)).toList(), weight, m, all); add(raw.get(set + "-").stream().map(e -> e.noisy(n)).toList(), weight * d("bare", 0.2), m, all);});
    return all;
  }

  private static void add(List<Example> some, double weight, double match, List<Example> all) {
    if (weight > 0) some.forEach(example -> all.add(example.times(weight * (example.match() ? match : 1))));
  }

  private static List<Map<String, String>> register(String name, int size) {
    List<Map<String, String>> rows = SharedData.rows("data/names-" + name + ".csv.gz");
    for (int i = 0; i < rows.size(); i++) {
      rows.get(i).putAll(Map.of("mention_id", "r" + i, "entity_id", "r" + i));
    }
    return rows.subList(0, size);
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
