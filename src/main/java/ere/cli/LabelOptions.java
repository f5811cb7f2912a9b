package ere.cli;

import ere.adapter.file.MentionFile;
import ere.app.review.LabelledRows;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.text.OneLine;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that read labelled rows: a picocli mixin. */
final class LabelOptions {
  @Option(
      names = "--label",
      paramLabel = "HEADER",
      description = "The column that names each row's true entity (default: entity_id).")
  private String label = "entity_id";

  @Mixin private FileOptions reading = new FileOptions();

  Invocation applyTo(Invocation invocation) {
    return reading.applyTo(invocation);
  }

  EntityType type(List<EntityType> types) {
    return reading.type(types);
  }

  MentionFile open(Path path, Invocation invocation) {
    return reading.open(path, invocation);
  }

  /** Reports the doubtful rows, and refuses a file with bad ones, whose figures would mislead. */
  LabelledRows labelled(MentionFile file, Invocation invocation) {
    int column =
        file.column(label)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "%s has no column %s. Name the column of true entities with --label HEADER."
                            .formatted(file.name(), label)));
    RowReport.remarks(file, invocation.err());
    AtomicLong bad = new AtomicLong();
    AtomicLong doubtful = new AtomicLong();
    file.survey(
        next -> {
          Row row = next.row();
          if (row.problem() != null) {
            bad.incrementAndGet();
            report(file, row, row.problem(), invocation);
          } else if (row.doubt() != null && doubtful.incrementAndGet() <= RowReport.DOUBTS_SHOWN) {
            report(file, row, "warning: " + row.doubt(), invocation);
          }
        });
    if (bad.get() > 0) {
      throw new InvalidInputException(
          "%s has rows that cannot be read (%d). Mend or remove them."
              .formatted(file.name(), bad.get()));
    }
    return new LabelledRows(file, column, invocation.settings().temporaryResolvers());
  }

  private static void report(MentionFile file, Row row, String text, Invocation invocation) {
    invocation
        .err()
        .println(OneLine.of("%s, line %d: %s".formatted(file.name(), row.line(), text)));
  }
}
