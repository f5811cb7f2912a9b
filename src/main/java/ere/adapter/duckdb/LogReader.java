package ere.adapter.duckdb;

import ere.app.store.Position;
import ere.app.store.Replayed;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Statement;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the three logs side by side, in the order in which their rows were written. */
final class LogReader {
  // A scan keeps the order of insertion, so no sort is needed. The row numbers are checked.
  private static final String MENTIONS =
      """
      SELECT mention, id, length(source_id), shape, digest, profile,
        CASE WHEN profile IS NULL OR list_contains(%s::INTEGER[], shape) THEN encode(fields) END,
        founder, score, alternatives, request, length(request_id), length(type_as_sent)
      FROM mention_log WHERE mention >= ?""";

  private LogReader() {}

  static void replay(
      Sql sql,
      Position after,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions,
      Consumer<Statement> statements) {

    long expected =
        sql.number(
            "SELECT (SELECT count(*) FROM mention_log) + (SELECT count(*) FROM decision_log) + (SELECT count(*) FROM statement_log)");
    int mentionCount = after.mentions();
    int decisionCount = after.decisions();
    int statementCount = after.statements();
    try (LongTexts texts = new LongTexts(sql);
        Sql second = sql.duplicate();
        Sql third = sql.duplicate();
        Sql.OpenResult mentionRows = sql.cursor(MENTIONS.formatted(staleSchemas), mentionCount);
        Sql.OpenResult decisionRows =
            second.cursor("SELECT * FROM decision_log WHERE decision > ?", decisionCount);
        Sql.OpenResult statementRows =
            third.cursor("FROM statement_log WHERE rowid >= ?", statementCount)) {
      Statement said = statement(statementRows);
      Decision next = decision(decisionRows);
      while (true) {
        if (said != null
            && said.afterMentions() == mentionCount
            && said.afterDecisions() == decisionCount) {
          requireWhole(Math.max(said.mention(), said.other()) < mentionCount);
          statements.accept(said);
          statementCount++;
          said = statement(statementRows);
        } else if (next != null && next.afterMentions() == mentionCount) {
          requireWhole(next.number() == ++decisionCount && next.mention() < mentionCount);
          decisions.accept(next);
          next = decision(decisionRows);
        } else if (mentionRows.next()) {
          Replayed mention = mention(mentionRows.row(), texts);
          requireWhole(
              mentionRows.row().getInt(1) == mentionCount
                  && mention.placement().founder() <= mentionCount);
          mentions.accept(mention);
          mentionCount++;
        } else {
          break;
        }
      }
    } catch (SQLException e) {
      throw sql.fault(e);
    }
    requireWhole((long) mentionCount + decisionCount + statementCount == expected);
  }

  private static void requireWhole(boolean whole) {
    if (!whole) {
      throw new UnusableDatabase("is damaged: rows of its logs are missing or out of order");
    }
  }

  private static Replayed mention(ResultSet row, LongTexts texts) throws SQLException {
    byte[] id = row.getBytes(2);
    String values = Sql.text(row, 7);
    double score = row.getDouble(9);
    return new Replayed(
        id == null ? null : MentionId.of(id),
        row.getObject(3) == null ? 0 : Triad.lengths(row.getInt(3), row.getInt(12), row.getInt(13)),
        row.getInt(4),
        row.getLong(5),
        row.getBytes(6),
        values == null ? null : texts.nextValues(row.getInt(1), values),
        new Placement(row.getInt(8), score, score, JsonColumns.toAlternatives(row.getString(10))),
        row.getLong(11));
  }

  private static @Nullable Decision decision(Sql.OpenResult rows) throws SQLException {
    return rows.next() ? decision(rows.row()) : null;
  }

  /** Of a whole row of {@code decision_log}. */
  static Decision decision(ResultSet row) throws SQLException {
    Placement placement =
        new Placement(
            row.getInt(5),
            row.getDouble(6),
            row.getDouble(7),
            JsonColumns.toAlternatives(row.getString(8)));
    return new Decision(
        row.getInt(1),
        row.getInt(2),
        row.getInt(3),
        Decision.Reason.valueOf(row.getString(4)),
        placement,
        row.getInt(9),
        row.getInt(10));
  }

  private static @Nullable Statement statement(Sql.OpenResult rows) throws SQLException {
    ResultSet row = rows.row();
    return rows.next()
        ? new Statement(
            row.getInt(1),
            row.getInt(2),
            Statement.Kind.valueOf(row.getString(3)),
            row.getInt(4),
            row.getInt(5),
            row.getInt(6))
        : null;
  }
}
