package ere.adapter.duckdb;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows on one connection. An appender is far the quicker for many, but costs three times a
 * prepared statement to set up, and that is most of a lone request's time.
 */
final class Inserter {
  private static final int MOST_BY_STATEMENT = 4;

  private final DuckDBConnection connection;

  /** They end with the connection. */
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  Inserter(DuckDBConnection connection) {
    this.connection = connection;
  }

  <T> void insert(
      String catalog, String table, Collection<T> items, BiConsumer<InsertedRow, T> writer)
      throws SQLException {
    if (items.size() <= MOST_BY_STATEMENT) {
      for (T item : items) {
        insertOne(catalog, table, values(item, writer));
      }
      return;
    }
    try (DuckDBAppender appender = connection.createAppender(catalog, "main", table)) {
      for (T item : items) {
        appender.beginRow();
        for (Object value : values(item, writer)) {
          append(appender, value);
        }
        appender.endRow();
      }
      // Closing flushes too, but swallows the error.
      appender.flush();
    }
  }

  /** A null has no type as a parameter, so DuckDB would plan the statement again for each row. */
  private void insertOne(String catalog, String table, List<@Nullable Object> values)
      throws SQLException {
    StringJoiner sql =
        new StringJoiner(", ", "INSERT INTO " + catalog + ".main." + table + " VALUES (", ")");
    for (Object value : values) {
      sql.add(value == null ? "NULL" : "?");
    }
    values.removeIf(Objects::isNull);
    execute(sql.toString(), values);
  }

  private static <T> List<@Nullable Object> values(T item, BiConsumer<InsertedRow, T> writer) {
    InsertedRow row = new InsertedRow();
    writer.accept(row, item);
    return row.values;
  }

  /** For the few statements that every commit repeats, which are prepared only once. */
  void execute(String sql, List<@Nullable Object> values) throws SQLException {
    PreparedStatement statement = statements.get(sql);
    // The driver closes a statement that fails.
    if (statement == null || statement.isClosed()) {
      statement = connection.prepareStatement(sql);
      statements.put(sql, statement);
    }
    for (int i = 0; i < values.size(); i++) {
      statement.setObject(i + 1, values.get(i));
    }
    statement.execute();
  }

  private static void append(DuckDBAppender appender, @Nullable Object value) throws SQLException {
    if (value == null) {
      appender.appendNull();
    } else if (value instanceof Integer number) {
      appender.append(number);
    } else if (value instanceof String text) {
      appender.append(text);
    } else if (value instanceof byte[] bytes) {
      appender.append(bytes);
    } else if (value instanceof Double number) {
      appender.append(number);
    } else if (value instanceof Long number) {
      appender.append(number);
    } else if (value instanceof Boolean flag) {
      appender.append(flag);
    } else {
      appender.append((LocalDateTime) value);
    }
  }
}
