package ere.adapter.duckdb;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fills an empty database from another, a page of rows at a time, and can then follow it, since
 * rows are only appended. An erased mention keeps a row of numbers in the log, because later rows
 * refer to it by position.
 */
final class TableCopy {
  private static final int PAGE_ROWS = 8_192;
  private static final String ERASED = "(FROM temp.erased)";
  private static final String BLANKED =
      Stream.of("id", "source_id", "request_id", "type_as_sent", "fields", "digest", "profile")
          .map(
              column ->
                  "CASE WHEN mention IN %s THEN NULL ELSE %s END AS %s"
                      .formatted(ERASED, column, column))
          .collect(Collectors.joining(", ", "* REPLACE (", ")"));

  /** The rows that are left out. */
  private static final Map<String, String> DROPPED =
      Map.of(
          "link_log", "mention IN " + ERASED + " OR other IN " + ERASED,
          "learned_triads", "mention IN " + ERASED,
          "long_texts", "mention IN " + ERASED);

  private final String from;
  private final Sql next;

  private final Map<String, Long> copied = new HashMap<>();

  TableCopy(String fromCatalog, Sql next, Set<Integer> erased) {
    this.from = fromCatalog;
    this.next = next;
    Schema.createTables(next);
    next.execute("CREATE TEMP TABLE erased (mention INTEGER)");
    next.appendTo("temp", "erased", erased, InsertedRow::append);
    next.execute(
        "CREATE TEMP TABLE erased_ids AS SELECT id FROM %s.mention_log WHERE mention IN %s"
            .formatted(from, ERASED));
  }

  /** Brings the copy to one moment of the original. Returns how many rows that took. */
  long catchUp() {
    Map<String, Long> sizes = new LinkedHashMap<>();
    next.inTransaction(
        () -> {
          Schema.TABLES.forEach(
              table ->
                  sizes.put(
                      table, next.number("SELECT count(*) FROM %s.%s".formatted(from, table))));
          replaceKeptAnswers();
        });
    sizes.remove("kept_answers");
    long rows = 0;
    for (Map.Entry<String, Long> size : sizes.entrySet()) {
      long start = copied.getOrDefault(size.getKey(), 0L);
      for (long first = start; first < size.getValue(); first += PAGE_ROWS) {
        copy(size.getKey(), first, Math.min(size.getValue(), first + PAGE_ROWS));
      }
      rows += size.getValue() - start;
    }
    copied.putAll(sizes);
    next.execute("CHECKPOINT");
    return rows;
  }

  private void copy(String table, long first, long end) {
    next.execute(
        "INSERT INTO %s SELECT %s FROM %s.%s WHERE rowid >= %s AND rowid < %s AND NOT (%s) ORDER BY rowid"
            .formatted(
                table,
                table.equals("mention_log") ? BLANKED : "*",
                from,
                table,
                first,
                end,
                DROPPED.getOrDefault(table, "false")));
  }

  /**
   * They count only as an unbroken run, so all go if one names an erased mention. Should their
   * requests still be held, they are answered from the present state.
   */
  private void replaceKeptAnswers() {
    next.execute("DELETE FROM kept_answers");
    next.execute(
        "INSERT INTO kept_answers FROM %1$s.kept_answers WHERE NOT EXISTS (FROM %1$s.kept_answers WHERE cluster_id IN (FROM temp.erased_ids))"
            .formatted(from));
  }
}
