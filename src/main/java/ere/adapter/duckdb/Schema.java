package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;

/** Creates our tables, and tells whose tables a database holds. */
public final class Schema {
  public static final int FORMAT = 1;

  private static final List<String> TABLES =
      List.of(
          "ere_store",
          "history",
          "shapes",
          "models",
          "model_levels",
          "mention_log",
          "link_log",
          "decision_log",
          "learned_triads",
          "kept_answers",
          "notes");

  enum Kind {
    EMPTY,
    OURS,
    PYTHON_ENGINE
  }

  private Schema() {}

  /** Only reads. Throws for anything that we must not write to. */
  static Kind kindOf(Sql sql) {
    List<String> tables =
        sql.list(
            "SELECT table_name FROM duckdb_tables() WHERE database_name = current_database()",
            row -> row.getString(1));
    if (tables.contains("ere_store")) {
      long format = sql.number("SELECT coalesce(max(format), 0) FROM ere_store");
      if (format > FORMAT) {
        throw new UnusableDatabase(
            "is newer than this program: it has format %d, and this version reads format %d"
                .formatted(format, FORMAT));
      }
      if (format < 1 || !tables.containsAll(TABLES)) {
        throw new UnusableDatabase("is damaged: some of its tables are missing or empty");
      }
      return Kind.OURS;
    }
    if (tables.containsAll(List.of("mentions", "clusters", "similarities"))) {
      return Kind.PYTHON_ENGINE;
    }
    if (!tables.isEmpty()) {
      throw new UnusableDatabase("is foreign: it holds the tables of some other program");
    }
    return Kind.EMPTY;
  }

  static void create(Sql sql, String author) {
    sql.inTransaction(
        () -> {
          createTables(sql);
          sql.execute("INSERT INTO ere_store VALUES (?, ?)", FORMAT, UUID.randomUUID().toString());
          Changes changes = new Changes();
          changes.history.add(
              new Changes.HistoryEntry(
                  author, "new database: create the schema; FORMAT=" + FORMAT));
          ChangeWriter.write(sql, changes);
        });
  }

  static void createTables(Sql sql) {
    try (InputStream script = Schema.class.getResourceAsStream("schema.sql")) {
      sql.execute(new String(requireNonNull(script).readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> tables() {
    return TABLES;
  }
}
