package ere.app.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row, with a cell for each column.
 *
 * @param line where it starts in its file, counted from 1
 * @param problem why it cannot be used, without its content
 * @param doubt what is odd about a row that can be used
 */
public record Row(long line, List<Cell> cells, @Nullable String problem, @Nullable String doubt) {
  private static final int CELL_OVERHEAD = 48;

  public Row(long line, List<Cell> cells) {
    this(line, cells, null, null);
  }

  /** Its size as uncompressed text: the cells in UTF-8, and a separator after each. */
  public long bytes() {
    long bytes = cells.size();
    for (Cell cell : cells) {
      bytes += cell.text().getBytes(UTF_8).length;
    }
    return bytes;
  }

  /** About how much heap it takes. */
  public long weight() {
    long weight = 0;
    for (Cell cell : cells) {
      weight += CELL_OVERHEAD + cell.text().length();
    }
    return weight;
  }

  public boolean isBlank() {
    for (Cell cell : cells) {
      if (!cell.isBlank()) {
        return false;
      }
    }
    return problem == null;
  }
}
