package ere.adapter.duckdb;

import ere.app.store.Changes;
import ere.domain.cluster.Decision;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Takes mentions' content and ids out of the tables. Each keeps a row of numbers in the log, since
 * later rows refer to it by position.
 */
final class Erasure {
  private static final String ERASED = "(SELECT mention FROM decision_log WHERE reason = 'ERASED')";
  private static final List<String> CONTENT_COLUMNS =
      List.of("id", "source_id", "request_id", "type_as_sent", "fields", "digest", "profile");

  /** The rows of other tables that go. */
  private static final Map<String, String> DROPPED =
      Map.of(
          "link_log",
          "mention IN " + ERASED + " OR other IN " + ERASED,
          "learned_triads",
          "mention IN " + ERASED);

  private Erasure() {}

  /** Fills an empty database from another. */
  static void copy(String fromCatalog, Sql next, Changes erasure) {
    Schema.createTables(next);
    for (String table : Schema.tables()) {
      if (!List.of("mention_log", "kept_answers").contains(table) && !DROPPED.containsKey(table)) {
        next.execute("INSERT INTO %s FROM %s.%s".formatted(table, fromCatalog, table));
      }
    }
    ChangeWriter.write(next, erasure);
    if (!keptAnswersNameErased(next, fromCatalog + ".")) {
      next.execute("INSERT INTO kept_answers FROM %s.kept_answers".formatted(fromCatalog));
    }
    // A bit for each mention and not a join, which could reorder the rows.
    char[] erased = "0".repeat(erasure.decisions.get(0).afterMentions()).toCharArray();
    erasure.decisions.stream()
        .filter(decision -> decision.reason() == Decision.Reason.ERASED)
        .forEach(decision -> erased[decision.mention()] = '1');
    String blanked =
        CONTENT_COLUMNS.stream()
            .map(column -> "CASE WHEN gone THEN NULL ELSE %s END AS %s".formatted(column, column))
            .collect(Collectors.joining(", "));
    next.execute(
        "INSERT INTO mention_log SELECT * EXCLUDE (gone) REPLACE (%s) FROM (SELECT *, get_bit('%s'::BIT, mention) = 1 AS gone FROM %s.mention_log)"
            .formatted(blanked, new String(erased), fromCatalog));
    DROPPED.forEach(
        (table, dropped) ->
            next.execute(
                "INSERT INTO %s FROM %s.%s WHERE NOT (%s)"
                    .formatted(table, fromCatalog, table, dropped)));
  }

  /**
   * Then they all go, since they count only as an unbroken run. Should their requests still be
   * held, they are answered from the present state.
   */
  private static boolean keptAnswersNameErased(Sql sql, String catalogPrefix) {
    return sql.number(
            "SELECT count(*) FROM %smention_log WHERE mention IN %s AND id IN (SELECT cluster_id FROM %skept_answers)"
                .formatted(catalogPrefix, ERASED, catalogPrefix))
        > 0;
  }

  /** For a database in memory, which leaves no bytes behind. */
  static void inPlace(Sql sql, Changes erasure) {
    ChangeWriter.write(sql, erasure);
    if (keptAnswersNameErased(sql, "")) {
      sql.execute("DELETE FROM kept_answers");
    }
    sql.execute(
        "UPDATE mention_log SET %s WHERE mention IN %s"
            .formatted(
                CONTENT_COLUMNS.stream()
                    .map(column -> column + " = NULL")
                    .collect(Collectors.joining(", ")),
                ERASED));
    DROPPED.forEach(
        (table, dropped) -> sql.execute("DELETE FROM %s WHERE %s".formatted(table, dropped)));
  }
}
