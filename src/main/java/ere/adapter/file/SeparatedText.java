package ere.adapter.file;

import ere.app.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Reads CSV and its relatives, with whichever separator makes the best header. */
final class SeparatedText {
  /** The first occurs in no text, and wins for a single column, whose names may hold commas. */
  private static final String SEPARATORS = "\u001f,;\t|";

  private SeparatedText() {}

  static Table open(Source source, ToIntFunction<List<String>> headerScore) {
    Comparator<Grid> better =
        Comparator.comparingInt(Grid::score).thenComparingInt(grid -> grid.columns().size());
    Grid best = grid(source, SEPARATORS.charAt(0), false, headerScore);
    for (char separator : SEPARATORS.substring(1).toCharArray()) {
      Grid grid = grid(source, separator, false, headerScore);
      if (better.compare(grid, best) > 0) {
        best = isPadded(grid) ? grid(source, separator, true, headerScore) : grid;
      }
    }
    return best;
  }

  private static boolean isPadded(Grid grid) {
    return grid.columns().stream().skip(1).allMatch(column -> column.name().startsWith(" "));
  }

  private static Grid grid(
      Source source, char separator, boolean padded, ToIntFunction<List<String>> headerScore) {
    return Grid.of(() -> new CsvRecords(source.lines(), separator, padded), headerScore);
  }
}
