package ere.cli;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.SheetWriter;
import ere.adapter.file.TempFolder;
import ere.app.Time;
import ere.app.table.ClusterList;
import ere.app.table.ClusteredRows;
import ere.app.table.Column;
import ere.app.table.MovedMentions;
import ere.app.table.ResultTable;
import ere.app.table.RowCounts;
import ere.app.table.RowResult;
import ere.app.table.SheetTypes;
import ere.app.table.Sum;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code resolve} and {@code send} share: a checked file in, and its rows and clusters out.
 * The outputs are opened first, so that a wrong path costs no work.
 */
final class RowRun implements AutoCloseable {
  /** Gives a result for each row, in the file's order. */
  interface Resolving {
    void run(Consumer<RowResult> results) throws IOException;
  }

  /** Opens a file to write, or standard output for null, which must not be one of the others. */
  interface Outputs {
    Output open(@Nullable Path file, @Nullable Path... others) throws IOException;
  }

  private final Path input;
  private final MentionFile file;
  private final OutputOptions output;
  private final @Nullable Path clustersFile;
  private final Format clustersFormat;
  private final List<Sum> sums;
  private final @Nullable SheetTypes types;
  private final TempFolder folder;
  private final List<String> remarks = new ArrayList<>();
  private final MovedMentions moved = new MovedMentions();
  private @Nullable ClusteredRows rows;

  RowRun(
      Path input,
      MentionFile file,
      FileOptions reading,
      OutputOptions output,
      ClusterOptions clusters) {
    this.input = input;
    this.file = file;
    this.output = output;
    clustersFile = clusters.fileBeside(output);
    clustersFormat = clustersFile == null ? Format.CSV : Format.of(clustersFile, "--clusters");
    sums = clusters.sums(file);
    types =
        output.format() == Format.XLSX
            ? new SheetTypes(file, clusters.decimal(), reading.dates())
            : null;
    folder = TempFolder.create();
  }

  /** Refuses a sum that no output would show. */
  void requirePlaceForSums() {
    if (!sums.isEmpty() && clustersFile == null && output.format() != Format.XLSX) {
      throw new InvalidInputException(
          "--sum adds up each cluster, so it needs a place for them: add --clusters totals.csv.");
    }
  }

  RowReport write(Outputs outputs, PrintStream err, boolean quiet, Resolving resolving)
      throws IOException {
    try (Output table = outputs.open(output.file(), input);
        Output list =
            clustersFile == null ? null : outputs.open(clustersFile, input, output.file())) {
      RowReport report =
          new RowReport(err, file.name(), survey(err, quiet), RowCounts.NONE, quiet, Time.SYSTEM);
      ClusteredRows clustered = new ClusteredRows(file, sums, moved, folder::resolve);
      rows = clustered;
      resolving.run(
          result -> {
            report.add(result);
            clustered.add(result);
          });
      report.joinedLater(clustered.foundersThatJoined());
      output.write(table, this::writeRows);
      if (list != null) {
        OutputOptions.write(list, clustersFormat, this::writeClusters);
      }
      return report;
    }
  }

  /** Returns the number of rows. */
  private long survey(PrintStream err, boolean quiet) {
    long total =
        sums.isEmpty() && types == null
            ? file.survey()
            : file.survey(
                row -> {
                  if (row.mention() != null) {
                    sums.forEach(sum -> sum.observe(row.row()));
                    if (types != null) {
                      types.observe(row.row());
                    }
                  }
                });
    if (output.format() == Format.XLSX) {
      SheetWriter.requireRoomFor(total);
    }
    sums.forEach(sum -> sum.check().ifPresent(remarks::add));
    if (!quiet) {
      RowReport.remarks(file, err);
    }
    ResultTable.remark(file.columns()).ifPresent(err::println);
    remarks.forEach(remark -> err.println(OneLine.of(remark)));
    return total;
  }

  private void writeRows(OutputStream out) throws IOException {
    List<Column> columns = ResultTable.columns(file.columns());
    if (types == null) {
      TableWriter writer = output.format().writer(columns, out);
      ResultTable.write(rows(), cells -> cells, writer);
      writer.finish();
      return;
    }
    SheetWriter workbook = new SheetWriter(out, "Rows", columns);
    ResultTable.write(rows(), types.conversion(), workbook);
    ClusterList list = new ClusterList(rows());
    workbook.nextSheet("Clusters", list.columns());
    list.write(workbook);
    workbook.finish();
  }

  private void writeClusters(OutputStream out) throws IOException {
    ClusterList list = new ClusterList(rows());
    TableWriter writer =
        clustersFormat == Format.XLSX
            ? new SheetWriter(out, "Clusters", list.columns())
            : clustersFormat.writer(list.columns(), out);
    list.write(writer);
    writer.finish();
  }

  /** For whatever resolves the rows to fill in. */
  MovedMentions moved() {
    return moved;
  }

  /** Once they are written. */
  ClusteredRows rows() {
    return requireNonNull(rows);
  }

  /** How the file was read and added up. */
  List<String> remarks() {
    return Stream.concat(file.remarks().stream(), remarks.stream()).toList();
  }

  @Nullable Path clustersFile() {
    return clustersFile;
  }

  @Override
  public void close() {
    try (folder) {
      if (rows != null) {
        rows.close();
      }
    }
  }
}
