package ere.cli.file;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.app.diagnostics.Time;
import ere.app.table.ResultTable;
import ere.app.table.RowCounts;
import ere.app.table.RowResult;
import ere.app.table.TableWriter;
import ere.cli.common.Invocation;
import ere.cli.common.OutputOptions;
import ere.cli.common.RowReport;
import java.io.IOException;
import java.util.function.Consumer;

/**
 * What {@code resolve} and {@code send} share: a checked file in, and its rows out with results.
 */
final class RowRun {
  /** Gives a result for each row, in the file's order. */
  interface Resolving {
    void run(Consumer<RowResult> results) throws IOException;
  }

  private RowRun() {}

  static RowReport write(
      Invocation invocation,
      MentionFile file,
      OutputOptions output,
      Output table,
      boolean quiet,
      Resolving resolving)
      throws IOException {
    Format format = output.format();
    long total = file.survey(row -> {});
    if (!quiet) {
      RowReport.remarks(file, invocation.err());
    }
    ResultTable.remark(file.columns()).ifPresent(invocation.err()::println);
    RowReport report =
        new RowReport(invocation.err(), file.name(), total, RowCounts.NONE, quiet, Time.SYSTEM);
    output.write(
        table,
        out -> {
          TableWriter writer = format.writer(ResultTable.columns(file.columns()), out);
          resolving.run(
              result -> {
                report.add(result);
                writer.writeUnchecked(ResultTable.cells(result));
              });
          writer.finish();
        });
    return report;
  }
}
