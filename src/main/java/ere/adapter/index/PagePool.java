package ere.adapter.index;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Zeroed pages for all tables, cut from chunks of one file. Sizes are powers of two, so a store
 * with hundreds of small tables takes little space and one descriptor.
 */
final class PagePool implements AutoCloseable {
  /** 2 MB, which Linux can map as one huge page. */
  static final int CHUNK_SHIFT = 21;

  private static final byte[] ZEROS = new byte[1 << 14];

  /** Where whole chunks come from. */
  interface Chunks extends AutoCloseable {
    ByteBuffer next();

    @Override
    default void close() {}
  }

  private final Chunks chunks;
  private final List<Deque<ByteBuffer>> freeByShift =
      Stream.<Deque<ByteBuffer>>generate(ArrayDeque::new).limit(CHUNK_SHIFT + 1).toList();

  PagePool(Chunks chunks) {
    this.chunks = chunks;
  }

  synchronized ByteBuffer take(int shift) {
    ByteBuffer page = freeByShift.get(shift).poll();
    if (page == null && shift == CHUNK_SHIFT) {
      page = chunks.next();
    } else if (page == null) {
      ByteBuffer twice = take(shift + 1);
      freeByShift.get(shift).push(twice.slice(1 << shift, 1 << shift));
      page = twice.slice(0, 1 << shift);
    }
    return page.order(ByteOrder.nativeOrder());
  }

  synchronized void giveBack(ByteBuffer page) {
    for (int at = 0; at < page.capacity(); at += ZEROS.length) {
      page.put(at, ZEROS, 0, Math.min(ZEROS.length, page.capacity()));
    }
    freeByShift.get(Integer.numberOfTrailingZeros(page.capacity())).push(page);
  }

  @Override
  public void close() {
    chunks.close();
  }
}
