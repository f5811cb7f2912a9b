package ere.app.match;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Mention;
import ere.domain.mention.Placeholders;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file's rows as those of a register: each bears the register's id, and keeps its cells. */
public final class RegisterRows implements MentionRows {
  private static final String LINE = "line-";

  private final MentionRows file;
  private final OptionalInt idColumn;
  private final String extractor;

  /** Goes before a row's line to make its id. No id of the register's own starts like this. */
  private String linePrefix = LINE;

  /**
   * @param idColumn without one, and where its cell is empty, a row is an entity by itself
   */
  public RegisterRows(MentionRows file, OptionalInt idColumn) {
    if (file.columns().size() > RegisterRow.MAX_COLUMNS) {
      throw new InvalidInputException(
          "A register may have at most %d columns.".formatted(RegisterRow.MAX_COLUMNS));
    }
    this.file = file;
    this.idColumn = idColumn;
    this.extractor = RegisterRow.extractor(file.columns().stream().map(Column::name).toList());
  }

  public OptionalInt idColumn() {
    return idColumn;
  }

  /** Empty for a placeholder, which many unrelated rows may share. */
  static String idIn(Cell cell) {
    String text = cell.text().strip();
    if (cell.kind() == Cell.Kind.NUMBER && text.endsWith(".0")) {
      return text.substring(0, text.length() - 2);
    }
    // Short codes such as "X" or "0" are ids in some registers, though no names.
    boolean code = text.length() <= 2 && text.chars().allMatch(Character::isLetterOrDigit);
    return cell.kind() == Cell.Kind.ERROR || (!code && isPlaceholder(text)) ? "" : text;
  }

  private static boolean isPlaceholder(String text) {
    return text.chars().noneMatch(letter -> letter >= '1' && letter <= '9')
        && (text.matches("0+") || Placeholders.is(text));
  }

  private String ownId(MentionRow row) {
    return idColumn.isEmpty() || row.mention() == null
        ? ""
        : idIn(row.row().cells().get(idColumn.getAsInt()));
  }

  private MentionRow enrolled(MentionRow row) {
    Mention mention = row.mention();
    if (mention == null) {
      return row;
    }
    List<Cell> cells = row.row().cells();
    String own = ownId(row);
    String id = own.isEmpty() ? linePrefix + row.line() : own;
    Triad triad = new Triad(mention.triad().sourceId(), id, mention.triad().entityType());
    try {
      Values values =
          new RegisterRow(id, cells.stream().map(Cell::text).toList()).addTo(mention.values());
      return new MentionRow(row.row(), new Mention(triad, mention.type(), values, extractor));
    } catch (InvalidInputException tooLong) {
      return new MentionRow(new Row(row.line(), cells, tooLong.getMessage(), null), null);
    }
  }

  @Override
  public Cursor<MentionRow> rows() {
    Cursor<MentionRow> rows = file.rows();
    return new Cursor<>() {
      @Override
      public @Nullable MentionRow next() {
        MentionRow row = rows.next();
        return row == null ? null : enrolled(row);
      }

      @Override
      public void close() {
        rows.close();
      }
    };
  }

  /** The ids that rows get from their lines are final only after this. */
  @Override
  public long survey(Consumer<MentionRow> visitor) {
    return file.survey(
        row -> {
          for (String own = ownId(row); own.startsWith(linePrefix); ) {
            linePrefix += "-";
          }
          visitor.accept(enrolled(row));
        });
  }

  @Override
  public EntityType type() {
    return file.type();
  }

  @Override
  public List<Column> columns() {
    return file.columns();
  }

  @Override
  public List<Integer> columnsOf(String field) {
    return file.columnsOf(field);
  }

  @Override
  public Values valuesOf(Row row, List<String> fields) {
    return file.valuesOf(row, fields);
  }

  @Override
  public void requireUnchanged() {
    file.requireUnchanged();
  }
}
