package ere.adapter.duckdb;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** A running DuckDB, to which database files are attached. It never downloads anything. */
public final class DuckDbInstance implements AutoCloseable {
  /**
   * Each checkpoint compresses the last row group anew, so small ones stall less and waste less.
   */
  private static final int ROW_GROUP_SIZE = 16_384;

  private final Sql root;
  private final List<Sql> handedOut = new ArrayList<>();

  public DuckDbInstance(DatabaseSettings settings, Path spillFolder) {
    Properties options = new Properties();
    options.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    options.setProperty("autoinstall_known_extensions", "false");
    options.setProperty("autoload_known_extensions", "false");
    options.setProperty("memory_limit", settings.memoryLimit());
    options.setProperty("temp_directory", spillFolder.toString());
    if (settings.threads() > 0) {
      options.setProperty("threads", Integer.toString(settings.threads()));
    }
    try {
      root =
          new Sql((DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", options), "memory");
    } catch (SQLException e) {
      throw SqlFaults.translate(e);
    }
  }

  /** A connection that lasts as long as this instance. */
  Sql attach(Object location, String catalog, boolean readOnly) {
    root.execute(
        "ATTACH %s AS %s (TYPE duckdb%s)"
            .formatted(
                Sql.quote(location),
                catalog,
                readOnly ? ", READ_ONLY" : ", ROW_GROUP_SIZE " + ROW_GROUP_SIZE));
    return connect(catalog);
  }

  public Sql connect(String catalog) {
    Sql sql = root.duplicate(catalog);
    handedOut.add(sql);
    return sql;
  }

  @Override
  public void close() {
    handedOut.forEach(Sql::close);
    root.close();
  }
}
