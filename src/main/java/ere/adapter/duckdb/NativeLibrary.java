package ere.adapter.duckdb;

/** DuckDB's own code, which its driver takes from beside the jar, or else unpacks from the jar. */
public final class NativeLibrary {
  private NativeLibrary() {}

  /** Does ahead of time what the first connection would wait for. */
  public static void load() {
    try {
      Class.forName("org.duckdb.DuckDBNative");
      Class.forName("org.duckdb.DuckDBDriver");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
