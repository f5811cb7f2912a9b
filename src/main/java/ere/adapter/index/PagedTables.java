package ere.adapter.index;

import ere.app.ledger.OffHeapTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Scratch tables in pages. Mapped, they cost no heap, and the system may page them out. */
public final class PagedTables implements OffHeapTables {
  private final Supplier<Pages> newPages;
  private final List<JournalledTable> tables = new ArrayList<>();

  private PagedTables(Supplier<Pages> newPages) {
    this.newPages = newPages;
  }

  public static PagedTables mappedIn(Path folder) {
    return new PagedTables(() -> Pages.mapped(folder));
  }

  /** For small, short-lived corpora. */
  public static PagedTables onHeap() {
    return new PagedTables(Pages::onHeap);
  }

  @Override
  public LongMap newMap() {
    return kept(new PagedMap(newPages));
  }

  @Override
  public LongList newList() {
    return kept(new PagedList(newPages.get()));
  }

  @Override
  public ByteLog newLog() {
    return kept(new PagedList(newPages.get()));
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
    tables.forEach(JournalledTable::free);
    tables.clear();
  }
}
