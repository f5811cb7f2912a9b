package ere.adapter.report;

import ere.domain.text.OneLine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Rows in aligned columns, for a terminal. No cell can break a line or send an escape sequence. */
final class TextTable {
  private TextTable() {}

  static String of(List<String> headers, List<List<String>> rows) {
    List<List<String>> lines =
        Stream.concat(Stream.of(headers), rows.stream())
            .map(row -> row.stream().map(OneLine::of).toList())
            .toList();
    int[] widths = new int[headers.size()];
    Arrays.setAll(
        widths,
        column -> lines.stream().mapToInt(line -> line.get(column).length()).max().orElse(0));
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      StringBuilder cells = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = line.get(column);
        String gap = " ".repeat(widths[column] - cell.length());
        cells.append(isNumeric(rows, column) ? gap + cell : cell + gap).append("  ");
      }
      text.append(cells.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static boolean isNumeric(List<List<String>> rows, int column) {
    return rows.stream()
        .allMatch(
            row -> row.get(column).isEmpty() || Page.NUMBER.matcher(row.get(column)).matches());
  }
}
