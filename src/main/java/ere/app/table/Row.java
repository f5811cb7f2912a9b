package ere.app.table;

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
  public Row(long line, List<Cell> cells) {
    this(line, cells, null, null);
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
