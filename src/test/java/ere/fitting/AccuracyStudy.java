package ere.fitting;

import ere.accuracy.Corpora;
import ere.domain.cluster.Accuracy.Score;
import ere.domain.match.EntityType;
import ere.domain.measure.FittedWeights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the table of docs/accuracy.md. Run it with {@code make accuracy}. */
public final class AccuracyStudy {
  private static final List<String> FITTED =
      TrainingData.SOURCES.stream().map(TrainingData.Source::set).toList();

  private static final List<String> NEVER_FITTED =
      List.of("chicago-sites", "patstat-applicants", "fodors-zagat");

  private final TrainingData all = new TrainingData(row -> true);
  private final EntityType ofFirstHalf =
      fitted(new TrainingData(TrainingData::isInFirstHalf), Set.of());
  private final EntityType ofSecondHalf =
      fitted(new TrainingData(row -> !TrainingData.isInFirstHalf(row)), Set.of());
  private final Map<Set<String>, EntityType> withoutSets = new HashMap<>();

  private AccuracyStudy() {}

  public static void main(String[] args) {
    AccuracyStudy study = new AccuracyStudy();
    System.out.println(
        "| Set | Rows | Entities held out | Set left out | Shipped | Exact name | TF-IDF |");
    FITTED.forEach(study::print);
    NEVER_FITTED.forEach(study::print);
  }

  private static EntityType fitted(TrainingData data, Set<String> leftOut) {
    return Organisations.with(new FittedWeights(Fitter.fit(data.without(leftOut))));
  }

  private void print(String set) {
    List<Map<String, String>> rows = Corpora.rows(set);
    boolean used = FITTED.contains(set);
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %s | %s | %s | %s | %s |%n",
        set,
        rows.size(),
        used ? shown(heldOut(rows)) : "",
        used ? shown(Corpora.accuracy(without(set), rows).bCubed()) : "",
        shown(Corpora.accuracy(Corpora.ORGANISATION, rows).bCubed()),
        shown(Corpora.exactNameAccuracy(rows).bCubed()),
        shown(bestTfIdf(rows)));
  }

  /** The two German sets share rows, so they are left out together. */
  private EntityType without(String set) {
    Set<String> related =
        FITTED.stream()
            .filter(
                other ->
                    other.equals(set) || (other.startsWith("germany") && set.startsWith("germany")))
            .collect(Collectors.toSet());
    return withoutSets.computeIfAbsent(related, leftOut -> fitted(all, leftOut));
  }

  /**
   * The whole set is resolved twice, and each row is scored by the model that never saw its entity.
   */
  private Score heldOut(List<Map<String, String>> rows) {
    double precision = 0;
    double recall = 0;
    for (boolean first : new boolean[] {true, false}) {
      List<?> clusters = Corpora.clusters(first ? ofSecondHalf : ofFirstHalf, rows);
      List<List<Object>> groups = new ArrayList<>();
      Map<Object, Integer> sizes = new HashMap<>();
      for (int i = 0; i < rows.size(); i++) {
        Object entity = rows.get(i).get("entity_id");
        groups.add(List.of(entity, clusters.get(i), List.of(entity, clusters.get(i))));
        groups.get(i).forEach(group -> sizes.merge(group, 1, Integer::sum));
      }
      for (int i = 0; i < rows.size(); i++) {
        if (TrainingData.isInFirstHalf(rows.get(i)) == first) {
          double both = sizes.get(groups.get(i).get(2));
          recall += both / sizes.get(groups.get(i).get(0));
          precision += both / sizes.get(groups.get(i).get(1));
        }
      }
    }
    return new Score(precision / rows.size(), recall / rows.size());
  }

  /** At the threshold that suits the set's labels best, which no user could know. */
  private static Score bestTfIdf(List<Map<String, String>> rows) {
    TfIdf baseline = new TfIdf(rows);
    return IntStream.range(6, 20)
        .mapToObj(step -> Corpora.accuracy(rows, baseline.clusters(step / 20.0)).bCubed())
        .max(Comparator.comparingDouble(Score::f1))
        .orElseThrow();
  }

  private static String shown(Score score) {
    return String.format(Locale.ROOT, "%.3f / %.3f", score.precision(), score.f1());
  }
}
