package ere.accuracy;

import ere.domain.match.EntityType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How well a clustering agrees with the truth. It is counted here from the definitions, so that a
 * fault in the product's own evaluation cannot hide a fault in its matching.
 */
record Agreement(double bCubedF1, double pairPrecision, double pairRecall) {
  static Agreement of(List<?> truth, List<?> found) {
    Map<Object, Integer> entities = new HashMap<>();
    Map<Object, Integer> clusters = new HashMap<>();
    Map<Object, Integer> both = new HashMap<>();
    for (int i = 0; i < truth.size(); i++) {
      entities.merge(truth.get(i), 1, Integer::sum);
      clusters.merge(found.get(i), 1, Integer::sum);
      both.merge(List.of(truth.get(i), found.get(i)), 1, Integer::sum);
    }
    double precision = 0;
    double recall = 0;
    for (int i = 0; i < truth.size(); i++) {
      double together = both.get(List.of(truth.get(i), found.get(i)));
      precision += together / clusters.get(found.get(i)) / truth.size();
      recall += together / entities.get(truth.get(i)) / truth.size();
    }
    return new Agreement(
        f1(precision, recall), pairs(both) / pairs(clusters), pairs(both) / pairs(entities));
  }

  static Agreement of(EntityType type, List<Map<String, String>> rows) {
    return of(Corpora.column(rows, "entity_id"), Corpora.clusters(type, rows));
  }

  static Agreement ofExactNames(List<Map<String, String>> rows) {
    return of(Corpora.column(rows, "entity_id"), rows.stream().map(Corpora::exactName).toList());
  }

  double pairF1() {
    return f1(pairPrecision, pairRecall);
  }

  private static double pairs(Map<Object, Integer> sizes) {
    return sizes.values().stream().mapToDouble(size -> size * (size - 1) / 2.0).sum();
  }

  private static double f1(double precision, double recall) {
    return 2 * precision * recall / (precision + recall);
  }
}
