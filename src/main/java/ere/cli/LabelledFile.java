package ere.cli;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.MentionFile;
import ere.app.evaluate.Evaluation;
import ere.app.evaluate.LabelledMention;
import ere.app.evaluate.Trial;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.model.Model;
import ere.domain.text.OneLine;
import ere.domain.training.Fit;
import ere.runtime.Settings;
import ere.runtime.TemporaryResolver;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/**
 * A file of labelled rows, which can be tried under several models. The configured store is not
 * used.
 */
final class LabelledFile implements AutoCloseable {
  private final MentionFile file;
  private final int labelColumn;
  private final Settings settings;
  private long badRows;
  private long doubtfulRows;

  /** Reports the doubtful rows, and refuses a file with bad ones, whose figures would mislead. */
  LabelledFile(MentionFile file, String label, Invocation invocation) {
    this.file = file;
    this.settings = invocation.settings();
    this.labelColumn =
        file.column(label)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "%s has no column %s. Name the column of true entities with --label HEADER."
                            .formatted(file.name(), label)));
    RowReport.remarks(file, invocation.err());
    file.survey(row -> check(row, invocation.err()));
    if (badRows > 0) {
      throw new InvalidInputException(
          "%s has rows that cannot be read (%d). Mend or remove them."
              .formatted(file.name(), badRows));
    }
  }

  private void check(MentionRow row, PrintStream err) {
    boolean bad = row.mention() == null;
    badRows += bad ? 1 : 0;
    if (bad || (row.row().doubt() != null && ++doubtfulRows <= RowReport.DOUBTS_SHOWN)) {
      err.println(
          OneLine.of(
              "%s, line %d: %s"
                  .formatted(
                      file.name(),
                      row.line(),
                      bad ? row.row().problem() : "warning: " + row.row().doubt())));
    }
  }

  String name() {
    return file.name();
  }

  EntityType type() {
    return file.type();
  }

  /** As a new deployment would resolve the rows, automatic training included. */
  Evaluation evaluate() {
    return trial(type(), Map.of(), Trial::evaluation);
  }

  Evaluation evaluate(Model model) {
    return trial(type(), Map.of(type().name(), model), Trial::evaluation);
  }

  /** Every link is kept, since weak ones are what poor starting values make of matches. */
  Fit fit() {
    return trial(
        type().withTrainingAt(0).withMinLinkWeight(Double.NEGATIVE_INFINITY), Map.of(), Trial::fit);
  }

  /** The rows with these numbers, which count from 0. */
  Map<Integer, LabelledMention> rows(Set<Integer> numbers) {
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
    AtomicReference<T> result = new AtomicReference<>();
    TemporaryResolver.use(
        type,
        settings,
        resolver -> {
          resolver.adopt(adopted, settings.operator(), "");
          Trial trial = new Trial(resolver);
          forEach((row, number) -> trial.add(row));
          result.set(measure.apply(trial));
        });
    return requireNonNull(result.get());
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

  @Override
  public void close() {
    file.close();
  }
}
