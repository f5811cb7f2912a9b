package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.OffHeapTables;
import ere.app.store.StoreReader.Member;
import ere.domain.mention.MentionId;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.IntPair;
import java.util.List;
import java.util.function.Consumer;

/**
 * Puts mentions in the order of their clusters, by one scan into off-heap tables. DuckDB's own sort
 * would take a running worker's memory, and sorting a page at a time takes a scan for each page.
 */
final class MemberSorter {
  private static final int NONE = -1;

  /** For each mention, its founder. */
  private final OffHeapTables.LongList founders;

  /** For each mention: the first that it is the founder of, and the next of its own cluster. */
  private final OffHeapTables.LongList chains;

  private final OffHeapTables.LongList addresses;
  private final OffHeapTables.ByteLog rows;

  /**
   * @param condition SQL that holds for the rows of {@code mention_log} that are wanted
   */
  MemberSorter(Sql sql, LongTexts texts, String condition, OffHeapTables tables) {
    founders = tables.newList();
    chains = tables.newList();
    addresses = tables.newList();
    rows = tables.newLog();
    for (long left = sql.number("SELECT count(*) FROM mention_log"); left > 0; left--) {
      founders.add(NONE);
      chains.add(IntPair.of(NONE, NONE));
      addresses.add(0);
    }
    sql.forEach(
        "SELECT mention, founder, id, shape, encode(fields) FROM mention_log WHERE id IS NOT NULL AND "
            + condition,
        row -> {
          int mention = row.getInt(1);
          String fields = texts.nextFields(mention, requireNonNull(Sql.text(row, 5)));
          ByteWriter record = new ByteWriter().bytes(row.getBytes(3)).count(row.getInt(4));
          founders.set(mention, row.getInt(2));
          addresses.set(mention, rows.append(record.text(fields).toBytes()));
        });
    // A scan keeps the order of insertion, so each mention's last decision stands.
    sql.forEach(
        "SELECT mention, founder FROM decision_log",
        row -> founders.set(row.getInt(1), row.getInt(2)));
    for (int mention = (int) founders.size() - 1; mention >= 0; mention--) {
      int founder = (int) founders.get(mention);
      if (founder >= 0 && addresses.get(mention) != 0) {
        chains.set(mention, IntPair.of(first(mention), first(founder)));
        chains.set(founder, IntPair.of(mention, next(founder)));
      }
    }
  }

  private int first(int founder) {
    return IntPair.high(chains.get(founder));
  }

  private int next(int member) {
    return IntPair.low(chains.get(member));
  }

  void forEach(List<String> typeBySchema, Consumer<Member> action) {
    for (int founder = 0; founder < founders.size(); founder++) {
      if (first(founder) == NONE) {
        continue;
      }
      MentionId cluster = MentionId.of(row(founder).bytes());
      for (int member = first(founder); member != NONE; member = next(member)) {
        ByteReader row = row(member);
        row.bytes();
        action.accept(
            new Member(cluster, typeBySchema.get(row.count()), JsonColumns.toValues(row.text())));
      }
    }
  }

  private ByteReader row(int mention) {
    return new ByteReader(rows.read(addresses.get(mention)));
  }
}
