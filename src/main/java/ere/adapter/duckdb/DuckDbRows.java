package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.store.StoredRows;
import ere.domain.mention.Values;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Mentions' values, on a connection of its own. */
final class DuckDbRows implements StoredRows {
  private static final String VALUES = "SELECT mention, encode(fields) FROM mention_log WHERE ";
  private static final String WITH_IDS =
      "SELECT mention, encode(fields), encode(source_id), encode(request_id) FROM mention_log WHERE ";

  /** Looking one mention up takes as long as scanning so many. */
  private static final int SCANNED_A_LOOK_UP = 5_000;

  /** A scan takes as long as so many look-ups to start. */
  private static final int FEW = 3;

  private static final int LOOK_UPS_A_QUERY = 32;

  /** So many rows wait at most for the rest of their long values. */
  private static final int CUT_ROWS = 500;

  private record Cut(String head, Function<Values, Row> row) {}

  private final Sql sql;

  /** Takes charge of the connection. */
  DuckDbRows(Sql sql) {
    this.sql = sql;
  }

  @Override
  public void numbered(SortedSet<Integer> mentions, boolean withIds, Consumer<Row> action) {
    forEachQuery(
        withIds ? WITH_IDS : VALUES,
        mentions,
        (query, parameters) -> read(query, withIds, field -> true, action, parameters));
  }

  /**
   * Gives the queries, with their parameters, that find some mentions soonest: a scan, or look-ups.
   *
   * @param select up to and with its WHERE
   */
  static void forEachQuery(
      String select, SortedSet<Integer> mentions, BiConsumer<String, Object[]> run) {
    List<Integer> all = List.copyOf(mentions);
    if (all.size() > FEW
        && all.size() - FEW > (mentions.last() - mentions.first()) / SCANNED_A_LOOK_UP) {
      MentionFilter wanted = MentionFilter.of(mentions);
      run.accept(select + wanted.condition(), wanted.parameters().toArray());
      return;
    }
    // With IN, DuckDB would read each row group that holds one of them whole.
    for (int from = 0; from < all.size(); from += LOOK_UPS_A_QUERY) {
      run.accept(
          all.subList(from, Math.min(all.size(), from + LOOK_UPS_A_QUERY)).stream()
              .map(mention -> select + "mention = " + mention)
              .collect(Collectors.joining(" UNION ALL ")),
          new Object[0]);
    }
  }

  @Override
  public void between(
      int first, int end, List<Integer> schemas, List<String> fields, Consumer<Row> action) {
    read(
        VALUES
            + "mention >= %s AND mention < %s AND list_contains(%s::INTEGER[], shape)"
                .formatted(first, end, schemas),
        false,
        fields::contains,
        action);
  }

  private void read(
      String query,
      boolean withIds,
      Predicate<String> fields,
      Consumer<Row> action,
      Object... parameters) {
    SortedMap<Integer, Cut> cut = new TreeMap<>();
    try (LongTexts texts = new LongTexts(sql)) {
      Runnable complete =
          () -> {
            texts.values(
                List.copyOf(cut.keySet()),
                mention -> requireNonNull(cut.get(mention)).head(),
                (mention, values) ->
                    action.accept(requireNonNull(cut.get(mention)).row().apply(values)));
            cut.clear();
          };
      sql.forEach(
          query,
          row -> {
            int mention = row.getInt(1);
            String head = Sql.text(row, 2);
            if (head == null) {
              return;
            }
            String source = withIds ? Sql.text(row, 3) : null;
            String request = withIds ? Sql.text(row, 4) : null;
            Function<Values, Row> whole = values -> new Row(mention, source, request, values);
            if (!LongTexts.mayGoOn(head)) {
              action.accept(whole.apply(JsonColumns.toValues(head, fields)));
            } else if (cut.put(mention, new Cut(head, whole)) == null && cut.size() == CUT_ROWS) {
              complete.run();
            }
          },
          parameters);
      complete.run();
    }
  }

  @Override
  public void close() {
    sql.close();
  }
}
