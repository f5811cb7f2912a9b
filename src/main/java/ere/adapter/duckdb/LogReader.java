package ere.adapter.duckdb;

import ere.app.store.Replayed;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Placement;
import ere.domain.mention.MentionId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the two logs side by side, in the order in which their rows were written. */
final class LogReader {
  // A scan keeps the order of insertion, so no sort is needed. The row numbers are checked.
  private static final String MENTIONS =
      """
      SELECT mention, id, source_id IS NOT NULL, shape, digest, profile, %s, founder, score, alternatives
      FROM mention_log""";

  private LogReader() {}

  static void replay(
      Sql sql,
      Set<Integer> staleShapes,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions) {
    BitSet learned = new BitSet();
    sql.forEach("SELECT mention FROM learned_triads", row -> learned.set(row.getInt(1)));
    long expected =
        sql.number(
            "SELECT (SELECT count(*) FROM mention_log) + (SELECT count(*) FROM decision_log)");
    String values =
        staleShapes.isEmpty()
            ? "NULL::VARCHAR"
            : "CASE WHEN shape IN " + staleShapes + " THEN fields END";

    int mentionCount = 0;
    int decisionCount = 0;
    try (Sql second = sql.duplicate();
        Sql.OpenResult mentionRows = sql.cursor(MENTIONS.formatted(values));
        Sql.OpenResult decisionRows = second.cursor("SELECT * FROM decision_log")) {
      Decision next = decision(decisionRows);
      while (true) {
        if (next != null && next.afterMentions() == mentionCount) {
          requireWhole(next.number() == ++decisionCount && next.mention() < mentionCount);
          decisions.accept(next);
          next = decision(decisionRows);
        } else if (mentionRows.next()) {
          Replayed mention = mention(mentionRows.row(), learned.get(mentionCount));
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
      throw SqlFaults.translate(e);
    }
    requireWhole((long) mentionCount + decisionCount == expected);
  }

  private static void requireWhole(boolean whole) {
    if (!whole) {
      throw new UnusableDatabase("is damaged: rows of its logs are missing or out of order");
    }
  }

  private static Replayed mention(ResultSet row, boolean triadLearned) throws SQLException {
    byte[] id = row.getBytes(2);
    String values = row.getString(7);
    double score = row.getDouble(9);
    return new Replayed(
        id == null ? null : MentionId.of(id),
        triadLearned || row.getBoolean(3),
        row.getInt(4),
        row.getLong(5),
        row.getBytes(6),
        values == null ? null : JsonColumns.toValues(values),
        new Placement(row.getInt(8), score, score, JsonColumns.toAlternatives(row.getString(10))));
  }

  private static @Nullable Decision decision(Sql.OpenResult rows) throws SQLException {
    if (!rows.next()) {
      return null;
    }
    ResultSet row = rows.row();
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
        JsonColumns.toNumbers(row.getString(9)));
  }
}
