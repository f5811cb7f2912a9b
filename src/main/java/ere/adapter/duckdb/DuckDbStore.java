package ere.adapter.duckdb;

import ere.app.store.Changes;
import ere.app.store.Delivery;
import ere.app.store.ModelVersion;
import ere.app.store.Notice;
import ere.app.store.Position;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.app.store.StoredLinks;
import ere.app.store.StoredSchema;
import ere.app.store.Tombstone;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import ere.domain.cluster.Statement;
import ere.domain.compare.Evidence;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The store, on one connection. */
final class DuckDbStore implements Store {

  private final Sql sql;
  private final Runnable afterCommit;
  private final String id;

  DuckDbStore(Sql sql, Runnable afterCommit) {
    this.afterCommit = afterCommit;
    this.sql = sql;
    this.id = sql.list("SELECT store_id FROM ere_store", row -> row.getString(1)).get(0);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public List<StoredSchema> schemas() {
    return sql.list(
        "SELECT * FROM shapes ORDER BY shape",
        row ->
            new StoredSchema(
                row.getInt(1),
                row.getString(2),
                JsonColumns.toTexts(row.getString(3)),
                row.getString(4),
                row.getString(5),
                row.getString(6)));
  }

  @Override
  public List<ModelVersion> models() {
    return ModelTables.read(sql);
  }

  @Override
  public void replay(
      Position after,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions,
      Consumer<Statement> statements) {
    LogReader.replay(sql, after, staleSchemas, mentions, decisions, statements);
  }

  @Override
  public Map<Integer, Integer> learnedTriads(int after) {
    Map<Integer, Integer> lengths = new HashMap<>();
    sql.forEach(
        "SELECT mention, length(source_id), length(request_id), length(type_as_sent) FROM learned_triads OFFSET ?",
        row ->
            lengths.put(row.getInt(1), Triad.lengths(row.getInt(2), row.getInt(3), row.getInt(4))),
        after);
    return lengths;
  }

  @Override
  public List<Long> hintedRequests(int after) {
    return sql.list("SELECT request FROM hinted_requests OFFSET ?", row -> row.getLong(1), after);
  }

  @Override
  public List<Tombstone> tombstones(int after) {
    return sql.list(
        "SELECT key, epoch_us(erased_at) FROM tombstones OFFSET ?",
        row -> new Tombstone(row.getLong(1), Instant.EPOCH.plus(row.getLong(2), ChronoUnit.MICROS)),
        after);
  }

  @Override
  public Map<String, String> notes(String prefix) {
    Map<String, String> notes = new LinkedHashMap<>();
    sql.forEach(
        "SELECT key, arg_max(value, rowid) FROM notes WHERE starts_with(key, ?) GROUP BY key ORDER BY max(rowid)",
        row -> notes.put(row.getString(1), row.getString(2)),
        prefix);
    return notes;
  }

  @Override
  public StoredLinks links(int mention) {
    return new StoredLinks(
        (int) sql.number("SELECT coalesce(model, -1) FROM mention_log WHERE mention = ?", mention),
        sql.list(
            "SELECT other, weight, coalesce(levels, ''::BLOB) FROM link_log WHERE mention = ? ORDER BY other",
            row -> new Link(row.getInt(1), row.getDouble(2), Evidence.fromBytes(row.getBytes(3))),
            mention));
  }

  @Override
  public void replaceProfiles(SortedMap<Integer, byte[]> profiles) {
    sql.execute("CREATE OR REPLACE TEMP TABLE renewed (mention INTEGER, profile BLOB)");
    sql.appendTo(
        "temp",
        "renewed",
        profiles.entrySet(),
        (row, next) -> row.append(next.getKey()).append(LongTexts.ifShort(next.getValue())));
    sql.execute(
        "UPDATE mention_log m SET profile = r.profile FROM renewed r WHERE m.mention = r.mention AND m.mention BETWEEN ? AND ?",
        profiles.firstKey(),
        profiles.lastKey());
    sql.execute("DROP TABLE renewed");
    // Updates stay in memory until a checkpoint.
    sql.execute("CHECKPOINT");
  }

  @Override
  public Values values(int mention) {
    try (LongTexts texts = new LongTexts(sql)) {
      return sql.list(
              "SELECT fields FROM mention_log WHERE mention = ?",
              row -> texts.values(mention, row.getString(1)),
              mention)
          .get(0);
    }
  }

  @Override
  public Map<Integer, Values> shortValues(Collection<Integer> mentions) {
    Map<Integer, Values> values = new HashMap<>();
    Sql.RowAction keep =
        row -> {
          String head = row.getString(2);
          if (!LongTexts.mayGoOn(head)) {
            values.put(row.getInt(1), JsonColumns.toValues(head));
          }
        };
    DuckDbRows.forEachQuery(
        "SELECT mention, fields FROM mention_log WHERE ",
        new TreeSet<>(mentions),
        (query, parameters) -> sql.forEach(query, keep, parameters));
    return values;
  }

  @Override
  public List<Notice> notices(int afterDecision, int lastDecision, int limit) {
    return NoticeQuery.read(sql, afterDecision, lastDecision, limit);
  }

  @Override
  public Optional<Delivery> delivery() {
    return sql
        .list(
            "FROM delivery_log ORDER BY rowid DESC LIMIT 1",
            row ->
                new Delivery(
                    row.getInt(1), new Position(row.getInt(2), row.getInt(3), row.getInt(4))))
        .stream()
        .findAny();
  }

  @Override
  public List<Integer> requestedSince(Position position) {
    return sql.list(
        """
        SELECT mention FROM mention_log WHERE mention >= ? AND request IS NOT NULL
        UNION SELECT mention FROM decision_log WHERE decision > ? AND reason IN ('PROPOSED', 'EXCLUDED', 'ANSWERED')
        UNION SELECT mention FROM statement_log WHERE rowid >= ? AND correction = 0
        ORDER BY mention""",
        row -> row.getInt(1),
        position.mentions(),
        position.decisions(),
        position.statements());
  }

  @Override
  public Map<Long, Changes.KeptAnswer> keptAnswers(String queue) {
    Map<Long, Changes.KeptAnswer> answers = new HashMap<>();
    sql.forEach(
        "SELECT position, cluster_id, confidence, similarity, decisions, decisions_before FROM kept_answers WHERE queue = ? ORDER BY position, rank",
        row -> {
          int decisions = row.getInt(5);
          int before = row.getInt(6);
          Changes.KeptAnswer answer =
              answers.computeIfAbsent(
                  row.getLong(1),
                  position ->
                      new Changes.KeptAnswer(
                          queue, position, new ArrayList<>(), before, decisions));
          byte[] cluster = row.getBytes(2);
          if (cluster != null) {
            answer
                .candidates()
                .add(new Candidate(MentionId.of(cluster), row.getDouble(3), row.getDouble(4)));
          }
        },
        queue);
    return answers;
  }

  @Override
  public void commit(Changes changes) {
    if (!changes.isEmpty()) {
      sql.inTransaction(() -> ChangeWriter.write(sql, changes));
      afterCommit.run();
    }
  }
}
