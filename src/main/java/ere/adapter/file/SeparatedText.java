package ere.adapter.file;

import ere.adapter.file.columns.HeaderFinder;
import ere.app.table.Table;
import java.util.Comparator;

/** Reads CSV and its relatives, with whichever separator makes the best header. */
final class SeparatedText {
  /** The first occurs in no text, and wins for a single column, whose names may hold commas. */
  private static final String SEPARATORS = "\u001f,;\t|";

  private static final int SEARCHED_LENGTH = 1 << 16;

  private SeparatedText() {}

  static Table open(Source source, HeaderFinder finder) {
    Comparator<Grid> better =
        Comparator.comparingDouble(Grid::score).thenComparingInt(grid -> grid.columns().size());
    String start = start(source);
    Grid best = grid(source, SEPARATORS.charAt(0), false, finder);
    for (char separator : SEPARATORS.substring(1).toCharArray()) {
      if (start.indexOf(separator) < 0) {
        continue;
      }
      Grid grid = grid(source, separator, false, finder);
      if (better.compare(grid, best) > 0) {
        best = isPadded(grid) ? grid(source, separator, true, finder) : grid;
      }
    }
    return best;
  }

  /** The lines in which the header is looked for. */
  private static String start(Source source) {
    StringBuilder start = new StringBuilder();
    try (Lines lines = source.lines()) {
      for (String line; start.length() < SEARCHED_LENGTH && (line = lines.next()) != null; ) {
        start.append(line);
      }
    }
    return start.toString();
  }

  private static boolean isPadded(Grid grid) {
    return grid.columns().stream().skip(1).allMatch(column -> column.name().startsWith(" "));
  }

  private static Grid grid(Source source, char separator, boolean padded, HeaderFinder finder) {
    return new Grid(() -> new CsvRecords(source.lines(), separator, padded), finder);
  }
}
