package ere.app.table;

import ere.domain.match.EntityType;
import java.util.function.Consumer;

/** The rows of a file as mentions of one entity type. One pass at a time. */
public interface MentionRows {
  EntityType type();

  /** Every row that is not blank, bad ones included. */
  Cursor<MentionRow> rows();

  /**
   * Reads the whole file, so that one that cannot be used is refused before any work is done.
   *
   * @return the number of rows
   */
  long survey(Consumer<MentionRow> visitor);

  /** Throws {@link InvalidInputException} if the file was written to since it was opened. */
  void requireUnchanged();
}
