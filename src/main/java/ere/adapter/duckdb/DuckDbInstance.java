package ere.adapter.duckdb;

import ere.domain.InvalidInputException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** A running DuckDB, to which database files are attached. It never downloads anything. */
public final class DuckDbInstance implements AutoCloseable {
  /**
   * Each checkpoint compresses the last row group anew, so small ones stall less and waste less.
   */
  private static final int ROW_GROUP_SIZE = 16_384;

  private final SqlFaults faults;
  private final Sql root;
  private final Set<Sql> connections = ConcurrentHashMap.newKeySet();
  private int attachments;
  private volatile boolean readersInterrupted;

  public DuckDbInstance(DatabaseSettings settings, Path spillFolder) {
    faults = new SqlFaults(settings, spillFolder);
    Properties options = new Properties();
    options.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    options.setProperty("autoinstall_known_extensions", "false");
    options.setProperty("autoload_known_extensions", "false");
    options.setProperty("temp_directory", spillFolder.toString());
    options.setProperty("threads", Integer.toString(settings.threads()));
    if (!settings.memoryLimit().isEmpty()) {
      options.setProperty("memory_limit", settings.memoryLimit());
    }
    try {
      root =
          new Sql(
              this,
              (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", options),
              "memory",
              false);
    } catch (SQLException e) {
      throw faults.translate(e);
    } catch (ExceptionInInitializerError e) {
      throw new InvalidInputException(
          "DuckDB's library cannot be loaded. Keep this platform's libduckdb_java file beside ere.jar.");
    }
  }

  /** Under a name that no other has. */
  synchronized Sql attach(Object location) {
    return attach(location, "ere_" + attachments++, false);
  }

  /** Returns a connection to it. */
  synchronized Sql attach(Object location, String catalog, boolean readOnly) {
    root.execute(
        "ATTACH %s AS %s (TYPE duckdb%s)"
            .formatted(
                Sql.quote(location),
                catalog,
                readOnly ? ", READ_ONLY" : ", ROW_GROUP_SIZE " + ROW_GROUP_SIZE));
    return connect(catalog);
  }

  /** Closes a database's last connection, and its file. */
  synchronized void detach(Sql last) {
    last.close();
    root.execute("DETACH " + last.catalog());
  }

  public Sql connect(String catalog) {
    return root.duplicate(catalog);
  }

  void opened(Sql connection) {
    connections.add(connection);
  }

  void closed(Sql connection) {
    connections.remove(connection);
  }

  void interruptReaders(boolean interrupted) {
    readersInterrupted = interrupted;
  }

  boolean readersInterrupted() {
    return readersInterrupted;
  }

  SqlFaults faults() {
    return faults;
  }

  /** With every connection that is still open. */
  @Override
  public void close() {
    connections.forEach(Sql::close);
    root.close();
  }
}
