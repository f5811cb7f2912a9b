package ere.cli;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.SheetWriter;
import ere.adapter.file.TempFolder;
import ere.app.Time;
import ere.app.table.AmountColumn;
import ere.app.table.Cell;
import ere.app.table.ClusterList;
import ere.app.table.ClusteredRows;
import ere.app.table.Column;
import ere.app.table.FileSet;
import ere.app.table.MovedMentions;
import ere.app.table.ResultTable;
import ere.app.table.Row;
import ere.app.table.RowCounts;
import ere.app.table.RowResult;
import ere.app.table.SheetTypes;
import ere.app.table.Sum;
import ere.app.table.SumColumn;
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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code resolve} and {@code send} share: checked files in, and their rows and clusters out.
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

    /** The same, which replaces none of these files either. */
    default Outputs sparing(List<Path> inputs) {
      return (file, others) ->
          open(file, Stream.concat(Stream.of(others), inputs.stream()).toArray(Path[]::new));
    }
  }

  private final InputFiles inputs;
  private final FileSet files;
  private final FileOptions reading;
  private final ClusterOptions clusters;
  private final OutputOptions output;
  private final @Nullable Path clustersFile;
  private final Format clustersFormat;

  private final TempFolder folder;

  private final MovedMentions moved = new MovedMentions();
  private final List<SheetTypes> typesByFile = new ArrayList<>();
  private final List<String> currencyRemarks = new ArrayList<>();
  private @Nullable ClusteredRows rows;

  RowRun(InputFiles inputs, FileOptions reading, OutputOptions output, ClusterOptions clusters) {
    this.inputs = inputs;
    this.files = inputs.rows();
    this.reading = reading;
    this.output = output;
    this.clusters = clusters;
    clustersFile = clusters.fileBeside(output);
    clustersFormat = clustersFile == null ? Format.CSV : Format.of(clustersFile, "--clusters");
    folder = TempFolder.create();
  }

  /** Refuses a sum that no output would show. */
  void requirePlaceForSums() {
    if (!clusters.sums().isEmpty() && clustersFile == null && output.format() != Format.XLSX) {
      throw new InvalidInputException(
          "--sum adds up each cluster, so it needs a place for them: add --clusters totals.csv.");
    }
  }

  RowReport write(Outputs outputs, PrintStream err, boolean quiet, Resolving resolving)
      throws IOException {
    try (Output table = outputs.open(output.file());
        Output list = clustersFile == null ? null : outputs.open(clustersFile, output.file())) {
      long total = survey();
      ClusteredRows clustered = new ClusteredRows(files, readAmounts(), moved, folder::resolve);
      rows = clustered;
      if (!quiet) {
        print(inputs.remarks(MentionFile::remarks), err);
      }
      ResultTable.remark(files.columns()).ifPresent(err::println);
      RowReport report =
          new RowReport(err, files::fileOf, total, RowCounts.NONE, quiet, Time.SYSTEM);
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
      clustered.accounts().forEach(account -> print(account.lines(), err));
      print(warnings(), err);
      return report;
    }
  }

  private static void print(List<String> lines, PrintStream err) {
    lines.forEach(line -> err.println(OneLine.of(line)));
  }

  /** Returns the number of rows. */
  private long survey() {
    long total = inputs.each(MentionFile::setTotalsAside).stream().mapToLong(Long::longValue).sum();
    if (output.format() == Format.XLSX) {
      SheetWriter.requireRoomFor(total);
    }
    return total;
  }

  /** Learns how each file writes its amounts and dates, where an output needs that. */
  private List<Sum> readAmounts() {
    List<SumColumn> columns = clusters.sumColumns(inputs);
    if (output.format() == Format.XLSX) {
      AmountColumn.Mark mark = files.isSeveral() ? null : clusters.decimal();
      typesByFile.addAll(inputs.each(file -> new SheetTypes(files, mark, reading.dates())));
    }
    if (!columns.isEmpty() || !typesByFile.isEmpty()) {
      files.forEach(
          next -> {
            Row row = next.row();
            if (next.mention() != null) {
              columns.forEach(column -> column.observe(row));
              if (!typesByFile.isEmpty()) {
                typesByFile.get(files.memberOf(row.cells())).observe(row);
              }
            }
          });
    }
    List<Sum> sums = columns.stream().flatMap(column -> column.sums().stream()).toList();
    columns.forEach(column -> currencyRemarks.addAll(column.remarks()));
    return sums;
  }

  /** What may make the result wrong, which even a quiet run says. */
  private List<String> warnings() {
    List<String> warnings = new ArrayList<>(inputs.remarks(MentionFile::omissions));
    if (!clusters.sums().isEmpty()) {
      warnings.addAll(inputs.remarks(MentionFile::doubtfulTotals));
    }
    warnings.addAll(currencyRemarks);
    return warnings;
  }

  private void writeRows(OutputStream out) throws IOException {
    List<Column> columns = ResultTable.columns(files.columns());
    if (output.format() != Format.XLSX) {
      TableWriter writer = output.format().writer(columns, out);
      ResultTable.write(rows(), cells -> cells, writer);
      writer.finish();
      return;
    }
    SheetWriter workbook = new SheetWriter(out, "Rows", columns);
    List<UnaryOperator<List<Cell>>> typing =
        typesByFile.stream().map(SheetTypes::conversion).toList();
    ResultTable.write(rows(), cells -> typing.get(files.memberOf(cells)).apply(cells), workbook);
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

  /** Once the last is resolved. */
  ClusteredRows rows() {
    return requireNonNull(rows);
  }

  /** How the files were read. */
  List<String> remarks() {
    return Stream.concat(inputs.remarks(MentionFile::remarks).stream(), warnings().stream())
        .toList();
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
