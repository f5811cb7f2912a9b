package ere.adapter.duckdb;

import ere.app.store.StoreFault;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/** A Parquet file, read through DuckDB. A row's line is its number. */
public final class ParquetTable implements Table {
  private static final Pattern NUMBER =
      Pattern.compile("U?[A-Z]*INT(EGER)?|FLOAT|DOUBLE|DECIMAL.*");

  /** Of a row that is too long, the values up to this length are still written back. */
  private static final int SHORT = 1_000;

  private static final String TOO_LONG =
      "it has more than %d characters, so its long values are left out".formatted(Row.MAX_LENGTH);

  private final String name;
  private final String from;
  private final List<Column> columns;

  /**
   * @param name what messages call the file
   */
  public ParquetTable(Path file, String name) {
    this.name = name;
    // DuckDB would take folders such as year=2024 for columns.
    from = "read_parquet(%s, hive_partitioning = false)".formatted(literal(file));
    try (DuckDbInstance instance = instance()) {
      columns =
          instance
              .connect("memory")
              .list("DESCRIBE FROM " + from, row -> new Column(row.getString(1), row.getString(2)));
    } catch (StoreFault | IllegalStateException | InvalidInputException e) {
      throw damaged();
    }
  }

  /** A path as SQL text, which DuckDB would otherwise take for a pattern. */
  public static String literal(Path file) {
    return Sql.quote(file.toAbsolutePath().toString().replaceAll("[\\[*?]", "[$0]"));
  }

  /** It spills nothing, and holds a row group at a time, whose size the file's writer chose. */
  public static DuckDbInstance instance() {
    return new DuckDbInstance(new DatabaseSettings(null, "1GB", 1, null), Path.of(""));
  }

  /** Whether values of this SQL type travel as JSON text. */
  static boolean isJson(String type) {
    return type.endsWith("]") || type.matches("BOOLEAN|JSON|(STRUCT|MAP)\\(.*");
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public Cursor<Row> rows() {
    List<Cell.Kind> kinds = columns.stream().map(column -> kind(column.type())).toList();
    String select = select();
    DuckDbInstance instance = instance();
    return new Cursor<>() {
      private @Nullable DuckDBChunkedResult result;
      private List<DuckDBReadableVector> vectors = List.of();
      private long inChunk;
      private long count;

      @Override
      public @Nullable Row next() {
        try {
          if (result == null) {
            result = instance.connect("memory").chunks(select);
          }
          while (vectors.isEmpty() || inChunk == vectors.get(0).rowCount()) {
            if (!result.nextChunk()) {
              return null;
            }
            vectors =
                LongStream.rangeClosed(0, kinds.size()).mapToObj(result.chunk()::vector).toList();
            inChunk = 0;
          }
          return row(++count, vectors, inChunk++, kinds);
        } catch (SQLException | IllegalStateException e) {
          throw damaged();
        }
      }

      @Override
      public void close() {
        try (instance) {
          if (result != null) {
            result.close();
          }
        } catch (SQLException e) {
          throw damaged();
        }
      }
    };
  }

  private static Row row(
      long line, List<DuckDBReadableVector> vectors, long index, List<Cell.Kind> kinds) {
    List<Cell> cells = new ArrayList<>(kinds.size());
    for (Cell.Kind kind : kinds) {
      DuckDBReadableVector values = vectors.get(cells.size() + 1);
      cells.add(cell(values.isNull(index) ? null : values.getString(index), kind));
    }
    boolean whole = vectors.get(0).getLong(index, 0) <= Row.MAX_LENGTH;
    return new Row(line, cells, whole ? null : TOO_LONG, null);
  }

  /** Each row's length, and its values as text. Those of a vast row never reach the heap. */
  private String select() {
    StringJoiner texts = new StringJoiner(", ");
    StringJoiner lengths = new StringJoiner(", ", "list_sum([", "])");
    StringJoiner values = new StringJoiner(", ");
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      String text = isJson(column.type()) ? "to_json(%s)::VARCHAR AS c%s" : "%s::VARCHAR AS c%s";
      texts.add(text.formatted(Sql.quoteName(column.name()), i));
      lengths.add("length(c%s)".formatted(i));
      values.add(
          "if(size <= %s OR length(c%s) <= %s, c%2$s, NULL)".formatted(Row.MAX_LENGTH, i, SHORT));
    }
    return "SELECT size, %s FROM (SELECT *, %s::BIGINT AS size FROM (SELECT %s FROM %s))"
        .formatted(values, lengths, texts, from);
  }

  private static Cell.Kind kind(String type) {
    if (isJson(type)) {
      return Cell.Kind.JSON;
    }
    if (type.equals("DATE")) {
      return Cell.Kind.DATE;
    }
    return NUMBER.matcher(type).matches() ? Cell.Kind.NUMBER : Cell.Kind.TEXT;
  }

  private static Cell cell(@Nullable String text, Cell.Kind kind) {
    if (text == null || (kind == Cell.Kind.NUMBER && text.endsWith("nan"))) {
      return Cell.NULL;
    }
    return kind == Cell.Kind.NUMBER && text.endsWith("inf") ? Cell.of(text) : new Cell(text, kind);
  }

  private InvalidInputException damaged() {
    return new InvalidInputException(
        name + " is not a Parquet file that can be read, or is damaged.");
  }
}
