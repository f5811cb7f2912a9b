package ere.adapter.duckdb;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.Notice;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The store, on one connection. */
final class DuckDbStore implements Store {
  private static final String NOTICES =
      """
      WITH moved AS (
        SELECT decision, mention FROM decision_log WHERE decision > ? AND reason = 'FOLLOWED'
      ), triads AS (
        SELECT mention, source_id, request_id, type_as_sent FROM mention_log WHERE source_id IS NOT NULL
        UNION ALL SELECT * FROM learned_triads
      )
      SELECT decision, mention, source_id, request_id, type_as_sent
      FROM moved JOIN triads USING (mention) ORDER BY decision LIMIT ?""";

  private final Sql sql;
  private final String id;

  DuckDbStore(Sql sql) {
    this.sql = sql;
    this.id = sql.list("SELECT store_id FROM ere_store", row -> row.getString(1)).get(0);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public List<StoredSchema> shapes() {
    return sql.list(
        "SELECT * FROM shapes ORDER BY shape",
        row ->
            new StoredSchema(
                row.getInt(1),
                row.getString(2),
                JsonColumns.toTexts(row.getString(3)),
                row.getString(4),
                row.getString(5)));
  }

  @Override
  public List<ModelVersion> models() {
    return ModelTables.read(sql);
  }

  @Override
  public void replay(
      Set<Integer> staleShapes, Consumer<Replayed> mentions, Consumer<Decision> decisions) {
    LogReader.replay(sql, staleShapes, mentions, decisions);
  }

  @Override
  public Values values(int mention) {
    return sql.list(
            "SELECT fields FROM mention_log WHERE mention = ?",
            row -> JsonColumns.toValues(row.getString(1)),
            mention)
        .get(0);
  }

  @Override
  public List<Notice> notices(int afterDecision, int limit) {
    return sql.list(
        NOTICES,
        row ->
            new Notice(
                row.getInt(1),
                row.getInt(2),
                new Triad(row.getString(3), row.getString(4), row.getString(5))),
        afterDecision,
        limit);
  }

  @Override
  public Map<Long, List<Candidate>> keptAnswers(String queue) {
    Map<Long, List<Candidate>> answers = new HashMap<>();
    sql.forEach(
        "SELECT position, cluster_id, confidence, similarity FROM kept_answers WHERE queue = ? ORDER BY position, rank",
        row -> {
          List<Candidate> answer =
              answers.computeIfAbsent(row.getLong(1), unused -> new ArrayList<>());
          byte[] cluster = row.getBytes(2);
          if (cluster != null) {
            answer.add(new Candidate(MentionId.of(cluster), row.getDouble(3), row.getDouble(4)));
          }
        },
        queue);
    return answers;
  }

  @Override
  public void commit(Changes changes) {
    if (!changes.isEmpty()) {
      sql.inTransaction(() -> ChangeWriter.write(sql, changes));
    }
  }
}
