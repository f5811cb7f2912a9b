package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.app.table.BestValues;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.ResultTable;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stored mentions or clusters as a table, from one snapshot. Use inside a transaction. */
public final class Exports {
  /** Mentions are sorted this many at a time, which leaves a running worker its memory. */
  private static final int PAGE = 50_000;

  private static final List<Column> MENTION =
      List.of(
          Column.text("mention_id"),
          Column.text("entity_type"),
          Column.text("source_id"),
          Column.text("request_id"),
          Column.text("cluster_id"),
          new Column("score", "DOUBLE"),
          new Column("curated", "BOOLEAN"));
  private static final List<Column> CLUSTER =
      List.of(Column.text("cluster_id"), Column.text("entity_type"), new Column("size", "BIGINT"));

  private final Sql sql;
  private final String type;
  private final int page;
  private final List<String> fields;

  /**
   * @param type the only entity type to export, in any case, or empty for all
   */
  public Exports(Sql sql, String type) {
    this(sql, type, PAGE);
  }

  Exports(Sql sql, String type, int page) {
    this.page = page;
    this.sql = sql;
    this.type = type;
    // The store's own fields, since today's configuration may lack some.
    fields =
        sql
            .list(
                "SELECT fields FROM shapes WHERE shape IN (SELECT shape FROM mention_log) AND upper(?) IN ('', upper(entity_type)) ORDER BY shape",
                row -> JsonColumns.toTexts(row.getString(1)),
                type)
            .stream()
            .flatMap(List::stream)
            .distinct()
            .toList();
  }

  public boolean isEmpty() {
    return fields.isEmpty();
  }

  public List<Column> columns(boolean ofClusters) {
    return Stream.concat(
            (ofClusters ? CLUSTER : MENTION).stream(), fields.stream().map(Column::text))
        .toList();
  }

  /** In order of arrival. A field with several values is a JSON array. */
  public void mentions(Consumer<List<Cell>> out) {
    long end = sql.number("SELECT coalesce(max(mention) + 1, 0) FROM mention_log");
    for (long first = 0; first < end; first += page) {
      sql.forEach(
          """
          SELECT encode(mention_id), encode(entity_type), encode(source_id), encode(request_id), encode(cluster_id),
            confidence, curated, encode(fields)
          FROM mentions WHERE mention >= ? AND mention < ? AND upper(?) IN ('', upper(entity_type)) ORDER BY mention
          """,
          row -> out.accept(mention(row)),
          first,
          first + page,
          type);
    }
  }

  private List<Cell> mention(ResultSet row) throws SQLException {
    List<Cell> cells = new ArrayList<>(MENTION.size() + fields.size());
    for (int column = 1; column <= 5; column++) {
      cells.add(Cell.of(text(row, column)));
    }
    cells.add(ResultTable.score(row.getDouble(6)));
    cells.add(new Cell(Boolean.toString(row.getBoolean(7)), Cell.Kind.JSON));
    Values values = values(row, 8);
    for (String field : fields) {
      List<@Nullable String> raw = values.raw(field);
      cells.add(
          raw.size() > 1
              ? new Cell(JsonColumns.ofTexts(raw), Cell.Kind.JSON)
              : Cell.of(raw.isEmpty() ? null : raw.get(0)));
    }
    return cells;
  }

  /** In order of their founders' arrival, each with its {@link BestValues}. */
  public void clusters(Consumer<List<Cell>> out) {
    Gathering gathering = new Gathering(out);
    long first = 0;
    for (long end : pageEnds()) {
      // Not through the view of placements, whose join to the fields DuckDB would hold in memory.
      sql.forEach(
          """
          WITH moved AS (SELECT mention, arg_max(founder, decision) AS founder FROM decision_log GROUP BY mention),
          members AS MATERIALIZED (
            SELECT coalesce(d.founder, m.founder) AS head, mention, m.fields
            FROM mention_log m LEFT JOIN moved d USING (mention)
            WHERE (head::BIGINT << 32) + mention BETWEEN $1 AND $2 - 1 AND m.id IS NOT NULL)
          SELECT m.head, f.id, encode(s.entity_type), encode(m.fields)
          FROM members m JOIN mention_log f ON f.mention = m.head JOIN shapes s ON s.shape = f.shape
          WHERE upper($3) IN ('', upper(s.entity_type)) AND f.mention BETWEEN $1::BIGINT >> 32 AND $2::BIGINT >> 32
          ORDER BY m.head, m.mention
          """,
          gathering::add,
          first,
          end,
          type);
      first = end;
    }
    gathering.flush();
  }

  /** Pages run by founder and then by mention, so that even one vast cluster is cut. */
  private List<Long> pageEnds() {
    List<Long> ends = new ArrayList<>();
    AtomicLong count = new AtomicLong();
    sql.forEach(
        "SELECT (founder::BIGINT << 32) + mention AS place FROM placements ORDER BY place",
        row -> {
          if (count.incrementAndGet() % page == 0) {
            ends.add(row.getLong(1));
          }
        });
    ends.add(Long.MAX_VALUE);
    return ends;
  }

  /** The driver hands over bytes several times as fast as text. */
  private static @Nullable String text(ResultSet row, int column) throws SQLException {
    byte[] bytes = row.getBytes(column);
    return bytes == null ? null : new String(bytes, UTF_8);
  }

  private static Values values(ResultSet row, int column) throws SQLException {
    return JsonColumns.toValues(requireNonNull(text(row, column)));
  }

  private final class Gathering {
    private final Consumer<List<Cell>> out;
    private List<Cell> cells = new ArrayList<>();
    private BestValues values = new BestValues();
    private int founder = -1;
    private long size;

    Gathering(Consumer<List<Cell>> out) {
      this.out = out;
    }

    void add(ResultSet member) throws SQLException {
      if (member.getInt(1) != founder) {
        flush();
        founder = member.getInt(1);
        cells =
            new ArrayList<>(
                List.of(
                    Cell.of(MentionId.of(member.getBytes(2)).toString()),
                    Cell.of(text(member, 3))));
        values = new BestValues();
        size = 0;
      }
      values.add(values(member, 4));
      size++;
    }

    void flush() {
      if (size > 0) {
        Map<String, String> best = values.best();
        cells.add(Cell.of(size));
        fields.forEach(field -> cells.add(Cell.of(best.get(field))));
        out.accept(cells);
      }
    }
  }
}
