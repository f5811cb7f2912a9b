package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;

import ere.app.store.NewMention;
import ere.domain.cluster.Accuracy;
import ere.domain.cluster.Link;
import ere.domain.match.EntityType;
import ere.domain.model.Level;
import ere.domain.model.Model;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Estimates the name and address weights from labelled sets, and prints the tables of
 * docs/accuracy.md. Run it with {@code make accuracy}.
 *
 * <p>An example is a mention's best link and whether it is true. Sets with addresses are also
 * resolved with them hidden, which tells the weight of a name from that of an address. Weights are
 * fitted by logistic regression. They are drawn toward a ramp that knows only the order of the
 * levels, so a fit owes nothing else to the set that it leaves out.
 */
public final class WeightStudy {
  /** Its labels join the companies of a group, which we keep apart, so nothing is fitted to it. */
  private static final String GROUPS = "patstat-applicants";

  private static final int NAME = 0;
  private static final int ADDRESS = 1;

  private static final double PRIOR_SPREAD_BITS = 2;
  private static final int ROUNDS = 100;
  private static final double LN_2 = Math.log(2);
  private static final Model SHIPPED = ORGANISATION.startingModel();

  /** It is fresh unless it repeats an earlier profile or had its address hidden. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Example(String set, String country, byte[] levels, boolean match, boolean fresh) {}

  private final Map<String, List<Map<String, String>>> sets = new LinkedHashMap<>();
  private final List<Example> examples = new ArrayList<>();

  private WeightStudy() {
    for (String set : Corpora.LABELLED) {
      sets.put(set, Corpora.rows(set));
      collect(set, sets.get(set), false);
      if (sets.get(set).stream().anyMatch(row -> !row.get("thoroughfare").isEmpty())) {
        collect(set, sets.get(set).stream().map(WeightStudy::withoutAddress).toList(), true);
      }
    }
  }

  public static void main(String[] args) {
    WeightStudy study = new WeightStudy();
    study.printSets();
    study.printCountries();
    study.printCalibration();
    study.printWeights();
  }

  private static Map<String, String> withoutAddress(Map<String, String> row) {
    Map<String, String> bare = new HashMap<>(row);
    bare.keySet().retainAll(Set.of("mention_id", "entity_id", "legal_name", "country_code"));
    return bare;
  }

  private void collect(String set, List<Map<String, String>> rows, boolean hidden) {
    EntityType type =
        new EntityType(
            ORGANISATION.name(),
            ORGANISATION.fields(),
            ORGANISATION.codes(),
            ORGANISATION.matcher(),
            SHIPPED,
            ORGANISATION.threshold(),
            1,
            Double.NEGATIVE_INFINITY,
            0,
            ORGANISATION.shortlist());
    MemoryStore store = new MemoryStore();
    Resolvers.resolve(Resolvers.onHeap(List.of(type), store), type, rows);
    Set<ByteBuffer> seen = new HashSet<>();
    for (NewMention mention : store.all.mentions) {
      boolean repeat = !seen.add(ByteBuffer.wrap(mention.profile()));
      if (!mention.links().isEmpty()) {
        Link best = mention.links().get(0);
        Map<String, String> row = rows.get(mention.number());
        boolean match = row.get("entity_id").equals(rows.get(best.other()).get("entity_id"));
        examples.add(
            new Example(set, row.get("country_code"), best.levels(), match, !hidden && !repeat));
      }
    }
  }

  /** Newton's method, one weight at a time. */
  private Model fit(Predicate<Example> used) {
    List<Example> sample =
        examples.stream().filter(used).filter(example -> !example.set.equals(GROUPS)).toList();

    double[][] ramp = {ramp(NAME, 18, 0), ramp(ADDRESS, 8, -8)};
    double[][] bits = {ramp[NAME].clone(), ramp[ADDRESS].clone()};
    for (int round = 0; round < 2 * ROUNDS; round++) {
      int factor = round % 2;
      double[] slope = new double[bits[factor].length];
      double[] curve = new double[slope.length];
      for (Example example : sample) {
        int level = example.levels[factor];
        if (level != Model.MISSING) {
          double weight =
              SHIPPED.weight(example.levels)
                  + shift(bits, NAME, example)
                  + shift(bits, ADDRESS, example);
          double p = Model.probability(weight);

          slope[level] += LN_2 * ((example.match ? 1 : 0) - p);
          curve[level] += LN_2 * LN_2 * p * (1 - p);
        }
      }
      double pull = 1 / (PRIOR_SPREAD_BITS * PRIOR_SPREAD_BITS);
      for (int level = 0; level < slope.length; level++) {
        double step =
            (slope[level] - pull * (bits[factor][level] - ramp[factor][level]))
                / (curve[level] + pull);
        bits[factor][level] += Math.max(-1, Math.min(1, step));
      }
    }
    return SHIPPED.withLevels(
        (factor, at, level) ->
            factor > ADDRESS
                ? level
                : Level.ofRatio(level.label(), level.m(), Math.pow(2, bits[factor][at])));
  }

  private static double shift(double[][] bits, int factor, Example example) {
    int level = example.levels[factor];
    return level == Model.MISSING ? 0 : bits[factor][level] - SHIPPED.weight(factor, level);
  }

  private static double[] ramp(int factor, double best, double worst) {
    int levels = SHIPPED.factors().get(factor).levels().size();
    return IntStream.range(0, levels)
        .mapToDouble(i -> best + (worst - best) * i / (levels - 1))
        .toArray();
  }

  private static double bCubed(Model model, List<Map<String, String>> rows) {
    return Corpora.accuracy(ORGANISATION.withStartingModel(model), rows).bCubed().f1();
  }

  private void printSets() {
    System.out.println(
        "| Set | Default | Training off | Exhaustive | Left out | Exact name | Pairwise P / R / F1 | Exact name, pairwise F1 |");
    sets.forEach(
        (set, rows) -> {
          Accuracy ours = Corpora.accuracy(ORGANISATION, rows);
          Accuracy floor = Corpora.exactNameAccuracy(rows);
          System.out.printf(
              Locale.ROOT,
              "| %s | %.4f | %.4f | %.4f | %.4f | %.4f | %.3f / %.3f / %.3f | %.3f |%n",
              set,
              ours.bCubed().f1(),
              Corpora.accuracy(ORGANISATION.withTrainingAt(0), rows).bCubed().f1(),
              Corpora.accuracy(ORGANISATION.withShortlist(null), rows).bCubed().f1(),
              bCubed(fit(example -> !example.set.equals(set)), rows),
              floor.bCubed().f1(),
              ours.pairwise().precision(),
              ours.pairwise().recall(),
              ours.pairwise().f1(),
              floor.pairwise().f1());
        });
  }

  private void printCountries() {
    System.out.println("\n| Country in ted-notices | Rows | Default | Left out | Exact name |");
    new TreeMap<>(
            sets.get("ted-notices").stream()
                .collect(Collectors.groupingBy(row -> row.get("country_code"))))
        .forEach(
            (country, rows) ->
                System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %.3f | %.3f | %.3f |%n",
                    country,
                    rows.size(),
                    bCubed(SHIPPED, rows),
                    bCubed(fit(example -> !example.country.equals(country)), rows),
                    Corpora.exactNameAccuracy(rows).bCubed().f1()));
  }

  private void printCalibration() {
    System.out.println("\n| Probability | True, procurement sets | True, other sets |");
    double[] bounds = {0, 0.03, 0.2, 0.5, 0.7, 0.9, 0.99, 1};
    for (int i = 1; i < bounds.length; i++) {
      int[][] counts = new int[2][2];
      for (Example example : examples) {
        double p = Model.probability(SHIPPED.weight(example.levels));
        if (example.fresh && p >= bounds[i - 1] && p < bounds[i]) {
          int[] group = counts[Corpora.LABELLED.indexOf(example.set) < 3 ? 0 : 1];
          group[0] += example.match ? 1 : 0;
          group[1]++;
        }
      }
      System.out.printf(
          "| %s to %s | %d of %d | %d of %d |%n",
          bounds[i - 1], bounds[i], counts[0][0], counts[0][1], counts[1][0], counts[1][1]);
    }
  }

  private void printWeights() {
    Model fitted = fit(example -> true);
    for (int factor = NAME; factor <= ADDRESS; factor++) {
      System.out.println("\n| Level | Shipped bits | Fitted on all sets |");
      List<Level> levels = SHIPPED.factors().get(factor).levels();
      for (int i = 0; i < levels.size(); i++) {
        System.out.printf(
            Locale.ROOT,
            "| %s | %+.1f | %+.1f |%n",
            levels.get(i).label(),
            levels.get(i).weight(),
            fitted.weight(factor, i));
      }
    }
  }
}
