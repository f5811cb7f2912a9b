package ere.adapter.duckdb;

import ere.app.store.StoreStatus;

/** Counts what a store holds. */
final class StatusQuery {
  private static final String TYPES =
      """
      WITH counts AS (
        SELECT entity_type, count(*) AS mentions, count_if(m.shortlist_cut) AS cut,
          count(DISTINCT coalesce(d.founder, m.founder)) AS clusters, count_if(d.confidence = 1) AS curated
        FROM mention_log m JOIN shapes USING (shape)
        LEFT JOIN (SELECT mention, arg_max(founder, decision) AS founder, arg_max(confidence, decision) AS confidence
          FROM decision_log GROUP BY mention) d USING (mention)
        WHERE m.id IS NOT NULL AND coalesce(d.founder, 0) >= 0 GROUP BY entity_type
      )
      SELECT entity_type, mentions, clusters, curated, cut, model, lower(origin), first_mention
      FROM models LEFT JOIN counts USING (entity_type)
      WHERE model IN (SELECT max(model) FROM models GROUP BY entity_type) ORDER BY entity_type""";

  /** Only clusters that somebody joined are counted, which keeps the singletons out of memory. */
  private static final String LARGEST =
      """
      SELECT lower(hex(id)), entity_type, size, oldest
      FROM (SELECT founder AS mention, count(*) AS size, min(placements.mention) AS oldest FROM placements
        WHERE founder IN (SELECT founder FROM placements WHERE founder <> mention)
        GROUP BY founder ORDER BY size DESC, founder LIMIT 5)
      JOIN mention_log USING (mention) JOIN shapes USING (shape) ORDER BY size DESC, mention""";

  /** The stored mentions that have moved since a decision, with or without a known triad. */
  private static final String MOVED =
      """
      SELECT count(*) FROM (
        SELECT mention FROM decision_log WHERE decision > %%s GROUP BY mention HAVING bool_or(%s) AND min(founder) >= 0)
      WHERE mention %%s IN (SELECT mention FROM mention_log WHERE source_id IS NULL EXCEPT SELECT mention FROM learned_triads)"""
          .formatted(NoticeQuery.IS_NOTIFIED);

  private StatusQuery() {}

  /** None before a worker has served a queue, since nobody has been told of any placement. */
  static long outbox(Sql sql) {
    return sql.number(MOVED.formatted("(SELECT arg_max(sent, rowid) FROM delivery_log)", "NOT"));
  }

  static StoreStatus read(Sql sql) {
    return new StoreStatus(
        sql.list("SELECT store_id FROM ere_store", row -> row.getString(1)).get(0),
        sql.number("SELECT count(*) FROM decision_log WHERE reason = 'ERASED'"),
        outbox(sql),
        sql.number(MOVED.formatted(0, "")),
        sql.list(
            TYPES,
            row ->
                new StoreStatus.Type(
                    row.getString(1),
                    row.getLong(2),
                    row.getLong(3),
                    row.getLong(4),
                    row.getLong(5),
                    row.getInt(6),
                    row.getString(7),
                    row.getLong(8))),
        sql.list(
            LARGEST,
            row ->
                new StoreStatus.Cluster(
                    row.getString(1), row.getString(2), row.getLong(3), "", row.getInt(4))));
  }
}
