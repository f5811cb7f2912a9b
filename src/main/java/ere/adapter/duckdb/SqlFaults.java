package ere.adapter.duckdb;

import ere.app.store.StoreBusy;
import ere.app.store.StoreFault;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says what went wrong in DuckDB using only words of ours, since its own quote stored values. */
final class SqlFaults {
  private static final Pattern KIND = Pattern.compile("\\b[A-Z][A-Za-z ]{1,24} Error(?=:)");

  private static final List<String> MACHINE_CAUSES =
      List.of(
          "No space left on device",
          "Disk quota exceeded",
          "File too large",
          "Permission denied",
          "Read-only file system",
          "Input/output error",
          "Too many open files");
  private static final List<String> NO_MEMORY =
      List.of("Out of Memory", "failed to allocate", "failed to pin block");

  private static final List<String> DAMAGE =
      List.of(
          "not a valid DuckDB database",
          "Corrupt database",
          "Corrupt WAL",
          "Could not read enough bytes",
          "Could not read all bytes",
          "Serialization Error",
          "Failure while replaying WAL",
          "Trying to read a database file with version");

  /**
   * These blame the statement or its data. Anything else may be the machine, and is tried again.
   */
  private static final List<String> OUR_BUGS =
      List.of(
          "Conversion Error",
          "Invalid Input Error",
          "Constraint Error",
          "Binder Error",
          "Parser Error",
          "Catalog Error",
          "Out of Range Error");

  private final String memoryAdvice;
  private final String folderAdvice;

  SqlFaults(DatabaseSettings settings, Path spillFolder) {
    Path folder =
        settings.path() == null ? spillFolder : settings.path().toAbsolutePath().getParent();
    memoryAdvice =
        "It may use %s on %d threads, and spills to %s. Raise ERE_DUCKDB_MEMORY_LIMIT or lower ERE_DUCKDB_THREADS."
            .formatted(
                settings.memoryLimit().isEmpty()
                    ? "most of the machine's memory"
                    : settings.memoryLimit(),
                settings.threads(),
                spillFolder);
    folderAdvice =
        "It writes to %s (DUCKDB_PATH) and %s (ERE_DUCKDB_TEMP_DIR)."
            .formatted(folder, spillFolder);
  }

  RuntimeException translate(SQLException e) {
    String message = String.valueOf(e.getMessage());
    if (message.contains("Could not set lock on file")
        || message.contains("being used by another process")) {
      return new StoreBusy("Another process has the database open.");
    }
    Optional<String> machine = MACHINE_CAUSES.stream().filter(message::contains).findFirst();
    if (machine.isPresent()) {
      return new StoreFault("DuckDB failed: " + machine.get() + ". " + folderAdvice);
    }
    if (NO_MEMORY.stream().anyMatch(message::contains)) {
      return new StoreFault("DuckDB failed: Out of Memory. " + memoryAdvice);
    }
    Optional<String> damage = DAMAGE.stream().filter(message::contains).findFirst();
    if (damage.isPresent()) {
      return new UnusableDatabase(
          "is damaged, or not a DuckDB database that this version reads (" + damage.get() + ")");
    }
    List<String> kinds =
        KIND.matcher(message).results().map(kind -> kind.group()).limit(1).toList();
    String text = "DuckDB failed: " + (kinds.isEmpty() ? "unknown error" : kinds.get(0));
    return kinds.stream().anyMatch(OUR_BUGS::contains)
        ? new IllegalStateException(text)
        : new StoreFault(text);
  }
}
