package ere.adapter.index;

import ere.app.resolve.OffHeapTables;
import java.nio.ByteBuffer;

/** The index on the heap, for tests that make thousands and close none. */
public final class HeapTables {
  private HeapTables() {}

  public static OffHeapTables create() {
    return new PagedTables(() -> () -> ByteBuffer.allocate(1 << PagePool.CHUNK_SHIFT));
  }
}
