package ere.app.table;

import ere.app.Flow;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import java.util.List;
import java.util.function.Consumer;

/** The rows of a file as mentions of one entity type. One pass at a time. */
public interface MentionRows extends Flow<MentionRow> {
  EntityType type();

  List<Column> columns();

  /** The columns from which a field is read. */
  List<Integer> columnsOf(String field);

  /** Some of the values in a row that gave a mention before. For one thread at a time. */
  Values valuesOf(Row row, List<String> fields);

  default Values valuesOf(Row row) {
    return valuesOf(row, type().fields());
  }

  /** Every row that is not blank, bad ones included. */
  Cursor<MentionRow> rows();

  @Override
  default void forEach(Consumer<MentionRow> action) {
    try (Cursor<MentionRow> rows = rows()) {
      for (MentionRow row; (row = rows.next()) != null; ) {
        action.accept(row);
      }
    }
  }

  /**
   * Reads the whole file, so that one that cannot be used is refused before any work is done.
   *
   * @return the number of rows
   */
  long survey(Consumer<MentionRow> visitor);

  /** Throws {@link InvalidInputException} if the file was written to since it was opened. */
  void requireUnchanged();
}
