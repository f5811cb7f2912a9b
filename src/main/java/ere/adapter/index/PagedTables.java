package ere.adapter.index;

import ere.app.resolve.OffHeapTables;
import ere.app.resolve.OffHeapTables.ByteLog;
import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Tables in pages. Mapped, they cost no heap, and the system may page them out. */
public final class PagedTables implements OffHeapTables {
  private final PagePool pool;
  private final List<JournalledTable> tables = new ArrayList<>();

  private final Supplier<PagePool.Chunks> place;

  PagedTables(Supplier<PagePool.Chunks> place) {
    this.place = place;
    pool = new PagePool(place.get());
  }

  public static PagedTables mappedIn(Path folder) {
    return new PagedTables(() -> new MappedChunks(folder));
  }

  @Override
  public OffHeapTables another() {
    return new PagedTables(place);
  }

  @Override
  public LongMap newMap() {
    return kept(new PagedMap(pool));
  }

  @Override
  public LongList newList() {
    return kept(new PagedList(new Pages(pool)));
  }

  @Override
  public ByteLog newLog() {
    return kept(new PagedList(new Pages(pool)));
  }

  private <T extends JournalledTable> T kept(T table) {
    tables.add(table);
    return table;
  }

  @Override
  public void begin() {
    tables.forEach(JournalledTable::begin);
  }

  @Override
  public void commit() {
    tables.forEach(JournalledTable::commit);
  }

  @Override
  public void rollback() {
    tables.forEach(JournalledTable::rollback);
  }

  @Override
  public void close() {
    tables.clear();
    pool.close();
  }
}
