package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.store.Notice;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.mention.Triad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads the decisions that the client is to be told of, with their mentions' triads. */
final class NoticeQuery {
  static final String IS_NOTIFIED =
      Arrays.stream(Reason.values())
          .filter(Reason::isNotified)
          .map(Sql::quote)
          .collect(Collectors.joining(", ", "reason IN (", ")"));

  private static final String DECISIONS =
      "FROM decision_log WHERE decision > ? AND decision <= ? AND %s ORDER BY decision LIMIT ?"
          .formatted(IS_NOTIFIED);

  private NoticeQuery() {}

  /** Fewer than the limit only if no more follow. A mention with no known triad is passed over. */
  static List<Notice> read(Sql sql, int afterDecision, int lastDecision, int limit) {
    List<Notice> notices = new ArrayList<>();
    for (int after = afterDecision; notices.size() < limit; ) {
      int wanted = limit - notices.size();
      List<Decision> decisions =
          sql.list(DECISIONS, LogReader::decision, after, lastDecision, wanted);
      Map<Integer, Triad> triads = triads(sql, decisions);
      for (Decision decision : decisions) {
        Triad triad = triads.get(decision.mention());
        if (triad != null) {
          notices.add(
              new Notice(decision.number(), decision.mention(), triad, decision.placement()));
        }
        after = decision.number();
      }
      if (decisions.size() < wanted) {
        break;
      }
    }
    return notices;
  }

  private static Map<Integer, Triad> triads(Sql sql, List<Decision> decisions) {
    Map<Integer, Triad> triads = new HashMap<>();
    if (decisions.isEmpty()) {
      return triads;
    }
    MentionFilter wanted =
        MentionFilter.of(new TreeSet<>(decisions.stream().map(Decision::mention).toList()));
    try (LongTexts texts = new LongTexts(sql)) {
      sql.forEach(
          """
          SELECT mention, encode(source_id), encode(request_id), encode(type_as_sent)
          FROM (SELECT mention, source_id, request_id, type_as_sent FROM mention_log UNION ALL FROM learned_triads)
          WHERE source_id IS NOT NULL AND\s"""
              + wanted.condition(),
          row ->
              triads.put(
                  row.getInt(1),
                  texts.triad(
                      row.getInt(1),
                      requireNonNull(Sql.text(row, 2)),
                      requireNonNull(Sql.text(row, 3)),
                      requireNonNull(Sql.text(row, 4)))),
          wanted.parameters().toArray());
    }
    return triads;
  }
}
