package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.SlowCalls;
import ere.app.store.StoreFault;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBPreparedStatement;
import org.jspecify.annotations.Nullable;

/**
 * One connection, for one thread at a time. DuckDB's messages quote content, so none gets past this
 * class: see {@link SqlFaults}.
 */
public final class Sql implements AutoCloseable {
  /** Reads the current row. */
  @FunctionalInterface
  public interface RowMapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /** Acts on the current row. */
  @FunctionalInterface
  public interface RowAction {
    void accept(ResultSet row) throws SQLException;
  }

  private final DuckDbInstance instance;
  private final boolean interruptible;
  private final DuckDBConnection connection;
  private final String catalog;
  private final Inserter inserter;
  private final SlowCalls slow = new SlowCalls("DuckDB");

  Sql(DuckDbInstance instance, DuckDBConnection connection, String catalog, boolean interruptible) {
    this.instance = instance;
    this.interruptible = interruptible;
    this.connection = connection;
    this.catalog = catalog;
    this.inserter = new Inserter(connection);
  }

  /** Another connection to the same database, for another thread or another open result. */
  public Sql duplicate() {
    return duplicate(catalog);
  }

  public Sql duplicate(String attachedCatalog) {
    return duplicate(attachedCatalog, interruptible);
  }

  /** Another connection, which fails at its next row or statement once readers are interrupted. */
  Sql interruptible() {
    return duplicate(catalog, true);
  }

  String catalog() {
    return catalog;
  }

  private Sql duplicate(String attachedCatalog, boolean mayBeInterrupted) {
    try {
      Sql other =
          new Sql(
              instance,
              (DuckDBConnection) connection.duplicate(),
              attachedCatalog,
              mayBeInterrupted);
      instance.opened(other);
      other.execute("USE " + attachedCatalog);
      return other;
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  /** Text as an SQL literal, for the few places that take no parameter. */
  public static String quote(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  public static String quoteName(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  /**
   * Of a column that the query passed through {@code encode}: the driver hands over bytes several
   * times as fast as text.
   */
  static @Nullable String text(ResultSet row, int column) throws SQLException {
    byte[] bytes = row.getBytes(column);
    return bytes == null ? null : new String(bytes, UTF_8);
  }

  /** The failure in words of ours. */
  public RuntimeException fault(SQLException e) {
    return instance.faults().translate(e);
  }

  private void requireUninterrupted() {
    if (interruptible && instance.readersInterrupted()) {
      throw new StoreFault("The database is being closed or reopened. Run the command again.");
    }
  }

  public void execute(String sql, Object... parameters) {
    slow.begin();
    try (PreparedStatement statement = prepare(sql, parameters)) {
      statement.execute();
    } catch (SQLException e) {
      throw fault(e);
    } finally {
      slow.end();
    }
  }

  /** Streams the rows: no other call may use this connection meanwhile. */
  public void forEach(String sql, RowAction action, Object... parameters) {
    try (OpenResult cursor = cursor(sql, parameters)) {
      while (cursor.next()) {
        action.accept(cursor.row());
      }
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  public <T> List<T> list(String sql, RowMapper<T> mapper, Object... parameters) {
    List<T> rows = new ArrayList<>();
    forEach(sql, row -> rows.add(mapper.map(row)), parameters);
    return rows;
  }

  /** The first column of the first row. */
  public long number(String sql, Object... parameters) {
    return list(sql, row -> row.getLong(1), parameters).get(0);
  }

  public OpenResult cursor(String sql, Object... parameters) throws SQLException {
    PreparedStatement statement = prepare(sql, parameters);
    slow.begin();
    try {
      return new OpenResult(this, statement, statement.executeQuery());
    } catch (SQLException e) {
      statement.close();
      throw e;
    } finally {
      slow.end();
    }
  }

  /**
   * Leaves the values in DuckDB's memory, where a cursor copies 2,048 rows at a time to the heap.
   * The statement is closed with the connection.
   */
  DuckDBChunkedResult chunks(String sql) throws SQLException {
    return prepare(sql).unwrap(DuckDBPreparedStatement.class).query();
  }

  /** An open result. */
  public record OpenResult(Sql sql, PreparedStatement statement, ResultSet row)
      implements AutoCloseable {
    public boolean next() throws SQLException {
      sql.requireUninterrupted();
      return row.next();
    }

    @Override
    public void close() throws SQLException {
      statement.close();
    }
  }

  private PreparedStatement prepare(String sql, Object... parameters) throws SQLException {
    requireUninterrupted();
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }

  <T> void append(String table, Collection<T> items, BiConsumer<InsertedRow, T> writer) {
    appendTo(catalog, table, items, writer);
  }

  <T> void appendTo(
      String tableCatalog, String table, Collection<T> items, BiConsumer<InsertedRow, T> writer) {
    if (items.isEmpty()) {
      return;
    }
    slow.begin();
    try {
      inserter.insert(tableCatalog, table, items, writer);
    } catch (SQLException e) {
      throw fault(e);
    } finally {
      slow.end();
    }
  }

  /** In SQL, because JDBC's own transactions do not cover an appender. */
  public void inTransaction(Runnable work) {
    executeAgain("BEGIN");
    try {
      work.run();
    } catch (RuntimeException e) {
      try {
        execute("ROLLBACK");
      } catch (RuntimeException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
    executeAgain("COMMIT");
  }

  private void executeAgain(String sql) {
    requireUninterrupted();
    slow.begin();
    try {
      inserter.execute(sql, List.of());
    } catch (SQLException e) {
      throw fault(e);
    } finally {
      slow.end();
    }
  }

  @Override
  public void close() {
    instance.closed(this);
    try {
      connection.close();
    } catch (SQLException e) {
      throw fault(e);
    }
  }
}
