package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;

/** Creates and migrates our tables, and tells whose tables a database holds. */
final class Schema {
  public static final int FORMAT = 4;

  /** The tables that each format added. */
  private static final List<List<String>> ADDED =
      List.of(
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
              "notes"),
          List.of("long_texts", "hinted_requests", "tombstones"),
          List.of("statement_log", "delivery_log"));

  static final List<String> TABLES = tablesOf(FORMAT);

  private Schema() {}

  private static List<String> tablesOf(long format) {
    return ADDED.stream().limit(format).flatMap(List::stream).toList();
  }

  /** Only reads. Throws for anything that we must not write to. */
  static DatabaseKind kindOf(Sql sql, Importer importer) {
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
      if (format < 1 || !tables.containsAll(tablesOf(format))) {
        throw new UnusableDatabase("is damaged: some of its tables are missing or empty");
      }
      return format == FORMAT ? DatabaseKind.OURS : DatabaseKind.OLDER;
    }
    if (importer.recognises(tables)) {
      return DatabaseKind.IMPORTABLE;
    }
    if (!tables.isEmpty()) {
      throw new UnusableDatabase("is foreign: it holds the tables of some other program");
    }
    return DatabaseKind.NOTHING;
  }

  static void create(Sql sql, String author) {
    createTables(sql);
    sql.execute("INSERT INTO ere_store VALUES (?, ?)", FORMAT, UUID.randomUUID().toString());
    record(sql, author, "new database: create the schema");
  }

  static void createTables(Sql sql) {
    List.of("format-1.sql", "format-2.sql", "format-3.sql", "format-4.sql", "views.sql")
        .forEach(script -> run(sql, script));
  }

  /** Format 1 comes to format 2 in a transaction of its own, and the rest follows in another. */
  static void migrate(Sql sql, String author) {
    long from = sql.number("SELECT max(format) FROM ere_store");
    if (from == 1) {
      sql.inTransaction(
          () -> {
            run(sql, "format-2.sql");
            LongTexts.cutStored(sql);
            sql.execute("UPDATE ere_store SET format = 2");
          });
    }
    sql.inTransaction(
        () -> {
          if (from < 3) {
            run(sql, "format-3.sql");
          }
          run(sql, "format-4.sql");
          run(sql, "views.sql");
          sql.execute("UPDATE ere_store SET format = ?", FORMAT);
          record(sql, author, "older database: migrate from format " + from);
        });
  }

  private static void record(Sql sql, String author, String event) {
    Changes changes = new Changes();
    changes.history.add(new Changes.HistoryEntry(author, event + "; FORMAT=" + FORMAT));
    ChangeWriter.write(sql, changes);
  }

  private static void run(Sql sql, String script) {
    try (InputStream text = Schema.class.getResourceAsStream(script)) {
      sql.execute(new String(requireNonNull(text).readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
