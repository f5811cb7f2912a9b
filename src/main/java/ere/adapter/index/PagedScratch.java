package ere.adapter.index;

import ere.app.scratch.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Scratch tables in pages. Mapped, they cost no heap, and the system may page them out. */
public final class PagedScratch implements Scratch {
  private final Supplier<Pages> newPages;
  private final List<Table> tables = new ArrayList<>();

  private PagedScratch(Supplier<Pages> newPages) {
    this.newPages = newPages;
  }

  public static PagedScratch mappedIn(Path folder) {
    return new PagedScratch(() -> Pages.mapped(folder));
  }

  /** For small, short-lived corpora. */
  public static PagedScratch onHeap() {
    return new PagedScratch(Pages::onHeap);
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

  private <T extends Table> T kept(T table) {
    tables.add(table);
    return table;
  }

  @Override
  public void begin() {
    tables.forEach(Table::begin);
  }

  @Override
  public void commit() {
    tables.forEach(Table::commit);
  }

  @Override
  public void rollback() {
    tables.forEach(Table::rollback);
  }

  @Override
  public void close() {
    tables.forEach(Table::free);
    tables.clear();
  }
}
