package ere.adapter.duckdb;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the database lives and what DuckDB may use.
 *
 * @param path null to keep it in memory
 * @param memoryLimit a DuckDB size, such as {@code 2GB}; empty for DuckDB's own, most of the
 *     machine
 * @param tempDir where DuckDB spills; null for a folder beside the database
 */
public record DatabaseSettings(
    @Nullable Path path, String memoryLimit, int threads, @Nullable Path tempDir) {
  /** Each of DuckDB's threads holds buffers of its own, so the two limits go together. */
  private static final long MEGABYTES_A_THREAD = 96;

  private static final int DEFAULT_THREADS = 2;
  private static final Pattern SIZE =
      Pattern.compile(
          "(?i)((?=[0-9.]*[1-9])\\d+(?:\\.\\d+)?)\\s*(?:([KMGT])(?:i?B)?|B|(?=([KMGTB]))(?:kilo|mega|giga|tera)?bytes?)");

  /**
   * Derives whichever limit is not given from the other, so that the defaults work on any number of
   * cores.
   *
   * @param memoryLimit empty if not given
   * @param threads 0 if not given
   */
  public static DatabaseSettings of(
      @Nullable Path path, String memoryLimit, int threads, @Nullable Path tempDir) {
    String memory =
        memoryLimit.isEmpty()
            ? Math.max(DEFAULT_THREADS, threads) * MEGABYTES_A_THREAD + "MB"
            : memoryLimit;
    long affordable = Math.max(1, (long) (megabytes(memory) / MEGABYTES_A_THREAD));
    // The caller spins while another of DuckDB's threads commits, so one core is left out.
    int cores = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    return new DatabaseSettings(
        path, memory, threads > 0 ? threads : (int) Math.min(cores, affordable), tempDir);
  }

  public static boolean isSize(String text) {
    return SIZE.matcher(text).matches();
  }

  private static double megabytes(String size) {
    MatchResult parts = SIZE.matcher(size).results().findFirst().orElseThrow();
    String unit =
        Objects.requireNonNullElse(parts.group(2), Objects.requireNonNullElse(parts.group(3), "B"));
    return Double.parseDouble(parts.group(1))
        * Math.pow(1_000, "BKMGT".indexOf(unit.toUpperCase(Locale.ROOT)) - 2);
  }

  public DatabaseSettings at(@Nullable Path other) {
    return new DatabaseSettings(other, memoryLimit, threads, tempDir);
  }

  /** A log or values that format 1 let grow past the memory limit must still be read, once. */
  DatabaseSettings forRecovery() {
    return new DatabaseSettings(path, "", 1, tempDir);
  }
}
