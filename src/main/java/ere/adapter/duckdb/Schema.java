package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Creates and migrates our tables, and tells whose tables a database holds. */
public final class Schema {
  public static final int FORMAT = 2;

  private static final List<String> TABLES_OF_FORMAT_1 =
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

  static final List<String> TABLES =
      Stream.concat(
              TABLES_OF_FORMAT_1.stream(), Stream.of("long_texts", "hinted_requests", "tombstones"))
          .toList();

  private Schema() {}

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
      if (format < 1 || !tables.containsAll(format == 1 ? TABLES_OF_FORMAT_1 : TABLES)) {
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
    List.of("format-1.sql", "format-2.sql", "views.sql").forEach(script -> run(sql, script));
  }

  /** From format 1, in one transaction. */
  static void migrate(Sql sql, String author) {
    sql.inTransaction(
        () -> {
          run(sql, "format-2.sql");
          run(sql, "views.sql");
          LongTexts.cutStored(sql);
          sql.execute("UPDATE ere_store SET format = ?", FORMAT);
          record(sql, author, "older database: migrate from format 1");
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
