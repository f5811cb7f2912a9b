package ere.adapter.duckdb;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the database lives and what DuckDB may use.
 *
 * @param path null to keep it in memory
 * @param memoryLimit a DuckDB size, such as {@code 2GB}
 * @param threads 0 for one a core
 * @param tempDir where DuckDB spills; null for a folder beside the database
 */
public record DatabaseSettings(
    @Nullable Path path, String memoryLimit, int threads, @Nullable Path tempDir) {
  public static final String DEFAULT_MEMORY_LIMIT = "192MB";

  public static DatabaseSettings onDisk(Path path) {
    return new DatabaseSettings(path, DEFAULT_MEMORY_LIMIT, 0, null);
  }

  /** The names that belong to the database, and that no command's output may take. */
  public List<Path> files() {
    return path == null ? List.of() : DatabaseFile.withNeighbours(path);
  }

  public static DatabaseSettings inMemory() {
    return new DatabaseSettings(null, DEFAULT_MEMORY_LIMIT, 0, null);
  }
}
