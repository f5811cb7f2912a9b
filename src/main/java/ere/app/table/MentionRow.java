package ere.app.table;

import ere.domain.mention.Mention;
import org.jspecify.annotations.Nullable;

/**
 * A row and the mention in it.
 *
 * @param mention null when the row has a {@link Row#problem}, or is one of the file's own totals
 */
public record MentionRow(Row row, @Nullable Mention mention) {
  public long line() {
    return row.line();
  }

  /** The text in a column. */
  public String text(int column) {
    return row.cells().get(column).text();
  }
}
