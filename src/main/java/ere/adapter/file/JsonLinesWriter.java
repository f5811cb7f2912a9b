package ere.adapter.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.TableWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes an object for each row, each value as the kind that it was read as. */
final class JsonLinesWriter implements TableWriter {
  private final JsonGenerator out;
  private final List<SerializedString> keys;
  private final boolean forParquet;

  /**
   * @param forParquet whether to start with a row of the columns' SQL types, and to write numbers
   *     as text so that they keep every digit
   */
  JsonLinesWriter(Writer text, List<Column> columns, boolean forParquet) throws IOException {
    this.out = JsonLines.JSON.createGenerator(text).setRootValueSeparator(null);
    this.keys = distinctNames(columns, forParquet).stream().map(SerializedString::new).toList();
    this.forParquet = forParquet;
    if (forParquet) {
      write(columns.stream().map(column -> Cell.of(column.type())).toList());
    }
  }

  /** Headers may repeat or be empty, and keys may not. DuckDB also ignores their case. */
  private static List<String> distinctNames(List<Column> columns, boolean ignoringCase) {
    Set<String> taken =
        ignoringCase ? new TreeSet<>(String.CASE_INSENSITIVE_ORDER) : new TreeSet<>();
    List<String> names = new ArrayList<>();
    for (Column column : columns) {
      String base = column.name().isEmpty() ? "column_" + (names.size() + 1) : column.name();
      String name = base;
      for (int copy = 2; !taken.add(name); copy++) {
        name = base + "_" + copy;
      }
      names.add(name);
    }
    return names;
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    out.writeStartObject();
    for (int i = 0; i < row.size(); i++) {
      Cell cell = row.get(i);
      if (cell.kind() != Cell.Kind.ABSENT) {
        out.writeFieldName(keys.get(i));
        if (cell.isMissing()) {
          out.writeNull();
        } else if (forParquet
            || (cell.kind() != Cell.Kind.NUMBER && cell.kind() != Cell.Kind.JSON)) {
          out.writeString(cell.text());
        } else {
          out.writeRawValue(cell.text());
        }
      }
    }
    out.writeEndObject();
    out.writeRaw('\n');
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
