package ere.app.match;

import ere.app.resolve.OffHeapTables;
import ere.app.store.StoredRows;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The stored names, folded and off the heap. It takes nothing until a search needs it, and then
 * reads each mention once. Any thread may use it.
 */
public final class NameIndex {
  /** Bounds the heap that a search's hits take, and the time for which it reads the database. */
  public static final int MENTIONS_A_PAGE = 1 << 17;

  /**
   * The mentions of a type from {@code first}, where a page starts, to before {@code end}.
   *
   * @param schemas those of the type
   */
  public record Range(EntityType type, List<Integer> schemas, int first, int end) {}

  private record Key(String type, int first) {}

  private final Supplier<OffHeapTables> emptyTables;
  private final Map<Key, Page> pages = new HashMap<>();
  private @Nullable OffHeapTables tables;

  public NameIndex(Supplier<OffHeapTables> emptyTables) {
    this.emptyTables = emptyTables;
  }

  /** The mentions that have a name which fits, by its rank, up to the worst rank that is wanted. */
  public synchronized SortedMap<Integer, IntStream.Builder> find(
      NameSearch search, int worst, Range range, Supplier<StoredRows> store) {
    Page page =
        pages.computeIfAbsent(
            new Key(range.type().name(), range.first()), key -> new Page(tables(), key.first()));
    if (page.end < range.end()) {
      List<String> fields = range.type().nameFields();
      try (StoredRows rows = store.get()) {
        rows.between(page.end, range.end(), range.schemas(), fields, row -> page.add(row, fields));
      }
      // After a failure some names are added twice, which changes no result.
      page.end = range.end();
    }
    return page.find(search, worst);
  }

  private OffHeapTables tables() {
    if (tables == null) {
      tables = emptyTables.get();
    }
    return tables;
  }

  /** Forgets every name, and frees the tables. */
  public synchronized void clear() {
    OffHeapTables dropped = tables;
    tables = null;
    pages.clear();
    if (dropped != null) {
      dropped.close();
    }
  }

  /** A search passes over the signatures, and reads only the names that may fit. */
  private static final class Page {
    private final OffHeapTables.LongList signatures;
    private final OffHeapTables.LongList addresses;
    private final OffHeapTables.ByteLog names;
    int end;

    Page(OffHeapTables tables, int first) {
      signatures = tables.newList();
      addresses = tables.newList();
      names = tables.newLog();
      end = first;
    }

    void add(StoredRows.Row row, List<String> fields) {
      Values values = row.values();
      for (int position = 0; position < Math.max(1, values.raw(fields.get(0)).size()); position++) {
        StringBuilder whole = new StringBuilder();
        for (String field : fields) {
          whole.append(values.at(field, position)).append(' ');
        }
        FoldedName name = FoldedName.of(whole.toString().strip());
        ByteWriter record =
            new ByteWriter().text(name.text()).count(name.wordCount()).count(row.mention());
        addresses.add(names.append(record.toBytes()));
        signatures.add(name.signature());
      }
    }

    SortedMap<Integer, IntStream.Builder> find(NameSearch search, int worst) {
      SortedMap<Integer, IntStream.Builder> byRank = new TreeMap<>();
      for (int i = 0; i < signatures.size(); i++) {
        if (search.mayFit(signatures.get(i))) {
          ByteReader name = new ByteReader(names.read(addresses.get(i)));
          int rank = search.rank(name.text(), name.count());
          if (rank != NameSearch.NOT_FOUND && rank <= worst) {
            byRank.computeIfAbsent(rank, unused -> IntStream.builder()).add(name.count());
          }
        }
      }
      return byRank;
    }
  }
}
