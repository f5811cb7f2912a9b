package ere.fitting;

import ere.accuracy.Corpora;
import ere.accuracy.Joins;
import ere.domain.match.EntityType;
import ere.testing.EntityTypeVariants;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the table of docs/accuracy.md. Run it with {@code make accuracy}. */
public final class AccuracyStudy {
  private AccuracyStudy() {}

  public static void main(String[] args) {
    TrainingData data = new TrainingData(row -> true);
    System.out.println(
        "| Set | Rows | Left out: wrong joins | In 1,000 rows | F1 | Shipped: wrong joins | In 1,000 rows | F1 | Exact name: F1 |");
    for (String set :
        Stream.of(Corpora.REGISTERS, Corpora.LEGAL_ENTITIES, Corpora.SITES_AND_GROUPS)
            .flatMap(List::stream)
            .toList()) {
      List<Map<String, String>> rows = Corpora.rows(set);
      // The two German sets share rows.
      Set<String> leftOut =
          set.startsWith("germany") ? Set.of("germany-vat", "germany-web-id") : Set.of(set);
      EntityType without =
          EntityTypeVariants.withStartingModel(Corpora.ORGANISATION, data.fitWithout(leftOut));
      System.out.printf(
          Locale.ROOT,
          "| %s | %,d | %s | %s | %.3f |%n",
          set,
          rows.size(),
          figures(without, rows),
          figures(Corpora.ORGANISATION, rows),
          Corpora.exactNameAccuracy(rows).bCubed().f1());
    }
  }

  private static String figures(EntityType type, List<Map<String, String>> rows) {
    List<?> clusters = Corpora.clusters(type, rows);
    Joins joins = Joins.of(rows, clusters);
    return String.format(
        Locale.ROOT,
        "%d of %,d | %.1f | %.3f",
        joins.wrong(),
        joins.all(),
        1000.0 * joins.wrong() / rows.size(),
        Corpora.accuracy(rows, clusters).bCubed().f1());
  }
}
