package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.store.StoredRows;
import ere.domain.mention.Values;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Mentions' values, on a connection of its own. */
final class DuckDbRows implements StoredRows {
  private static final String SELECT =
      "SELECT mention, shape, encode(source_id), encode(request_id), encode(fields) FROM mention_log WHERE fields IS NOT NULL AND ";

  /** Up to so many are looked up one by one, and more by one scan. */
  private static final int FEW = 32;

  /** So many rows wait at most for the rest of their long values. */
  private static final int CUT_ROWS = 500;

  /** In these rows a folded word need not stand as it is written. */
  private static final String NEEDS_FOLDING =
      "strlen(fields) <> length(fields) OR contains(fields, '''') OR contains(fields, '`') OR contains(fields, '&') OR contains(fields, '+')";

  private record Cut(String head, Function<Values, Row> row) {}

  private final Sql sql;

  /** Takes charge of the connection. */
  DuckDbRows(Sql sql) {
    this.sql = sql;
  }

  @Override
  public void numbered(Collection<Integer> mentions, Consumer<Row> action) {
    if (mentions.size() > FEW) {
      read(SELECT + "mention IN (SELECT unnest(?::INTEGER[]))", action, mentions.toString());
    } else if (!mentions.isEmpty()) {
      read(
          mentions.stream()
              .map(mention -> SELECT + "mention = " + mention)
              .collect(Collectors.joining(" UNION ALL ")),
          action);
    }
  }

  @Override
  public void perhapsHolding(List<String> words, int first, int end, Consumer<Row> action) {
    String all =
        String.join(" AND ", Collections.nCopies(words.size(), "contains(lower(fields), ?)"));
    read(
        SELECT
            + "mention >= %d AND mention < %d AND (%s OR %s)"
                .formatted(first, end, NEEDS_FOLDING, all),
        action,
        words.toArray());
  }

  private void read(String query, Consumer<Row> action, Object... parameters) {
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
            int schema = row.getInt(2);
            String source = Sql.text(row, 3);
            String request = Sql.text(row, 4);
            String head = requireNonNull(Sql.text(row, 5));
            Function<Values, Row> whole =
                values -> new Row(mention, schema, source, request, values);
            if (!LongTexts.mayGoOn(head)) {
              action.accept(whole.apply(JsonColumns.toValues(head)));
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
