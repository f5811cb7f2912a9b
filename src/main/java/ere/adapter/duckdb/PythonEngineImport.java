package ere.adapter.duckdb;

import ere.app.store.Changes;
import ere.app.store.NewMention;
import ere.app.store.StoreFault;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Placement;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Copies the Python engine's mentions, links and clusters into an empty database of ours. */
final class PythonEngineImport {
  private static final int ROWS_A_COMMIT = 5_000;
  private static final int CHARACTERS_A_COMMIT = 4_000_000;

  /**
   * Numbers the mentions in row order, the only trace of arrival order, with each founder moved
   * ahead of its members should it not be. The old tables have no keys, so the first row of an id
   * counts, and a mention with no cluster is alone.
   */
  private static final String NUMBER =
      """
      CREATE TEMP TABLE numbered AS
      WITH firsts AS (SELECT mention_id, min(rowid) AS old_row FROM former.mentions GROUP BY ALL),
      homes AS (SELECT mention_id, arg_min(cluster_id, rowid) AS cluster_id FROM former.clusters GROUP BY ALL),
      placed AS (
        SELECT mention_id, old_row, coalesce(cluster_id, mention_id) AS home,
          CASE WHEN home = mention_id THEN min(old_row) OVER (PARTITION BY home) - 0.5 ELSE old_row END AS turn
        FROM firsts LEFT JOIN homes USING (mention_id))
      SELECT (row_number() OVER (ORDER BY turn) - 1)::INTEGER AS mention, mention_id, old_row, home FROM placed""";

  private static final String LINKS =
      """
      INSERT INTO link_log
      SELECT greatest(l.mention, r.mention), least(l.mention, r.mention), log2(p / (1 - p)), NULL
      FROM (SELECT *, least(greatest(match_probability::DOUBLE, 1e-300), 1 - 1e-9) AS p FROM former.similarities) s
      JOIN numbered l ON l.mention_id = s.mention_id_l JOIN numbered r ON r.mention_id = s.mention_id_r
      ORDER BY 1, 3 DESC, 2""";

  private static final String FOUNDERS =
      """
      CREATE TEMP TABLE founders AS
      SELECT n.mention, f.mention AS founder FROM numbered n
      LEFT JOIN numbered f ON f.mention_id = n.home AND f.home = n.home""";

  /** Each mention, once for every cluster that it has a link to, the best first. */
  private static final String MENTIONS =
      """
      WITH best AS (
        SELECT l.mention, f.founder, max(l.weight) AS weight
        FROM link_log l JOIN founders f ON f.mention = l.other GROUP BY ALL)
      SELECT n.mention, n.mention_id, f.founder, b.founder, b.weight%s
      FROM numbered n JOIN founders f USING (mention) JOIN former.mentions m ON m.rowid = n.old_row
      LEFT JOIN best b ON b.mention = n.mention
      ORDER BY n.mention, b.weight DESC, b.founder""";

  private final Sql former;
  private final Sql next;
  private final EntityType type;

  PythonEngineImport(Sql former, Sql next, EntityType configured) {
    this.former = former;
    this.next = next;
    List<String> columns =
        former.list("SELECT column_name FROM (DESCRIBE mentions)", row -> row.getString(1));
    List<String> fields =
        columns.stream()
            .filter(
                column ->
                    !column.equals("mention_id")
                        && !(column.endsWith("_norm")
                            && columns.contains(column.replaceFirst("_norm$", ""))))
            .toList();
    // Every stored field is kept, even one that today's configuration does not name.
    this.type = configured.withFields(fields);
  }

  void run(String author) {
    try {
      next.execute(NUMBER);
      next.execute(FOUNDERS);
      next.execute(LINKS);
    } catch (IllegalStateException e) {
      throw new UnusableDatabase(
          "is foreign: its tables have the Python engine's names, but other columns");
    }
    long unfit =
        next.number(
            "SELECT count(*) FROM numbered JOIN founders USING (mention) WHERE founder IS NULL OR NOT regexp_full_match(mention_id, '[0-9a-f]{64}')");
    if (unfit > 0) {
      throw new UnusableDatabase(
          "cannot be taken over with its ids intact: %d mentions have a malformed id, or a cluster whose founder is not in it"
              .formatted(unfit));
    }
    copyMentions();

    Changes changes = new Changes();
    changes.schemas.add(
        new StoredSchema(
            0,
            type.name(),
            type.fields(),
            "Python engine",
            type.matcher().definition(),
            type.matcher().settings()));
    changes.history.add(
        new Changes.HistoryEntry(
            author,
            "takeover: migrate the Python engine's %d mentions, %d links and %d clusters; FORMAT=%d"
                .formatted(
                    next.number("SELECT count(*) FROM mention_log"),
                    next.number("SELECT count(*) FROM link_log"),
                    next.number("SELECT count(DISTINCT founder) FROM founders"),
                    Schema.FORMAT)));
    ChangeWriter.write(next, changes);
  }

  private void copyMentions() {
    String columns =
        type.fields().stream()
            .map(field -> ", m." + Sql.quoteName(field) + "::VARCHAR")
            .collect(Collectors.joining());
    try (Sql writer = former.duplicate("replacement");
        Sql.OpenResult rows = next.cursor(MENTIONS.formatted(columns))) {
      Changes changes = new Changes();
      long characters = 0;
      for (boolean more = rows.next(); more; ) {
        ResultSet row = rows.row();
        int number = row.getInt(1);
        MentionId id = MentionId.parse(row.getString(2)).orElseThrow();
        int founder = row.getInt(3);
        Values values = values(row);
        double score = 0;
        List<Placement.Alternative> alternatives = new ArrayList<>();
        do {
          boolean linked = row.getObject(4) != null;
          double probability = Model.probability(row.getDouble(5));
          if (linked && row.getInt(4) == founder) {
            score = probability;
          } else if (linked && alternatives.size() < type.topN() - 1) {
            alternatives.add(new Placement.Alternative(row.getInt(4), probability));
          }
          more = rows.next();
        } while (more && row.getInt(1) == number);
        changes.mentions.add(
            new NewMention(
                number,
                id,
                null,
                0,
                values,
                values.digest(type.fields()),
                type.matcher().profile(values).bytes(),
                -1,
                new Placement(founder, score, score, alternatives),
                List.of(),
                false,
                0));
        characters += values.characters();
        if (!more || changes.mentions.size() == ROWS_A_COMMIT || characters > CHARACTERS_A_COMMIT) {
          characters = 0;
          ChangeWriter.write(writer, changes);
          changes = new Changes();
        }
      }
    } catch (SQLException e) {
      throw next.fault(e);
    }
    if (next.number("SELECT count(*) FROM mention_log")
        != next.number("SELECT count(*) FROM numbered")) {
      throw new StoreFault("The takeover was cut short while reading the mentions.");
    }
  }

  private Values values(ResultSet row) throws SQLException {
    Values.Builder values = Values.builder();
    for (int i = 0; i < type.fields().size(); i++) {
      values.putAll(type.fields().get(i), Collections.singletonList(row.getString(6 + i)));
    }
    return type.canonical(values.build());
  }
}
