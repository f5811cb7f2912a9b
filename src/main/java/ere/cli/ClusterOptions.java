package ere.cli;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.app.table.AmountColumn;
import ere.app.table.Sum;
import ere.domain.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a table of clusters and their totals: a picocli mixin. */
final class ClusterOptions {
  @Option(
      names = "--clusters",
      paramLabel = "FILE",
      description =
          "Also write one row for each cluster, the largest first. An xlsx --out has that as its second sheet.")
  private @Nullable Path file;

  @Option(
      names = "--sum",
      paramLabel = "COLUMN",
      description = "Add up this column's amounts for each cluster. May be repeated.")
  private List<String> sums = new ArrayList<>();

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description =
          "point or comma: how 1.234 is meant (default: as the column's other amounts show).")
  private AmountColumn.@Nullable Mark decimal;

  /** Null if no file of their own is wanted, or if it is the workbook that holds the rows. */
  @Nullable Path fileBeside(OutputOptions rows) {
    if (file != null && file.toString().equals("-")) {
      throw new InvalidInputException("--clusters needs the name of a file, such as /dev/stdout.");
    }
    Path out = rows.file();
    boolean sameWorkbook =
        file != null
            && out != null
            && rows.format() == Format.XLSX
            && out.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize());
    return sameWorkbook ? null : file;
  }

  boolean hasFile() {
    return file != null;
  }

  AmountColumn.@Nullable Mark decimal() {
    return decimal;
  }

  List<Sum> sums(MentionFile rows) {
    return sums.stream()
        .map(header -> rows.requireColumn(header, "--sum " + header))
        .distinct()
        .flatMap(column -> Sum.of(rows, column, decimal).stream())
        .toList();
  }
}
