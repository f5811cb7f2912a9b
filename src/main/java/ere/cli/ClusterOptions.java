package ere.cli;

import ere.adapter.file.Format;
import ere.adapter.file.columns.HeaderNames;
import ere.app.table.AmountColumn;
import ere.app.table.SumColumn;
import ere.domain.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
      description =
          "Add up this column's amounts for each cluster. \"A|B\" is the first that a file has. May be repeated.")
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

  /** Each may list several headers. */
  List<String> sums() {
    return sums;
  }

  List<SumColumn> sumColumns(InputFiles inputs) {
    Map<List<Integer>, SumColumn> byColumns = new LinkedHashMap<>();
    for (String headers : sums) {
      byColumns.computeIfAbsent(
          inputs.each(file -> file.requireColumn(headers, "--sum " + headers)),
          columns -> new SumColumn(inputs.rows(), name(headers, inputs), columns, decimal));
    }
    return List.copyOf(byColumns.values());
  }

  /** The first of the headers, as the first file that has it spells it. */
  private static String name(String headers, InputFiles inputs) {
    String first = HeaderNames.choices(headers).get(0);
    return inputs
        .each(
            file ->
                IntStream.concat(file.column(headers).stream(), file.column(first).stream())
                    .mapToObj(column -> file.columns().get(column).name()))
        .stream()
        .flatMap(names -> names)
        .findFirst()
        .orElse(first);
  }
}
