package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.TemporaryResolvers;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.Fit;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * Rows whose true entities are known, which can be tried under several models. No store is used.
 *
 * @param file every row of it must hold a mention
 * @param labelColumn the column that names each row's entity
 */
public record LabelledRows(MentionRows file, int labelColumn, TemporaryResolvers resolvers) {
  private EntityType type() {
    return file.type();
  }

  /** As a new deployment would resolve the rows, automatic training included. */
  public Evaluation evaluate() {
    return trial(type(), Map.of(), trial -> trial.evaluation(this::rows));
  }

  public Evaluation evaluate(Model model) {
    return trial(type(), Map.of(type().name(), model), trial -> trial.evaluation(this::rows));
  }

  /** Every link is kept, since weak ones are what poor starting values make of matches. */
  public Fit fit() {
    return trial(
        type().withTrainingAt(0).withMinLinkWeight(Double.NEGATIVE_INFINITY), Map.of(), Trial::fit);
  }

  /** The rows with these numbers, which count from 0. */
  private Map<Integer, LabelledMention> rows(Set<Integer> numbers) {
    Map<Integer, LabelledMention> found = new HashMap<>();
    forEach(
        (row, number) -> {
          if (numbers.contains(number)) {
            found.put(number, row);
          }
        });
    return found;
  }

  private <T> T trial(EntityType type, Map<String, Model> adopted, Function<Trial, T> measure) {
    return resolvers.use(
        type,
        resolver -> {
          resolver.adopt(adopted, "trial", "");
          Trial trial = new Trial(resolver);
          forEach((row, number) -> trial.add(row));
          return measure.apply(trial);
        });
  }

  private void forEach(ObjIntConsumer<LabelledMention> action) {
    try (Cursor<MentionRow> rows = file.rows()) {
      int number = 0;
      for (MentionRow row; (row = rows.next()) != null; number++) {
        action.accept(
            new LabelledMention(
                row.line(), row.text(labelColumn), requireNonNull(row.mention()).values()),
            number);
      }
    }
  }
}
