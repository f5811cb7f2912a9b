package ere.adapter.index;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Zeroed bytes that grow: the first page by doubling, and from then on by whole chunks. */
final class Pages {
  private static final int SHIFT = PagePool.CHUNK_SHIFT;
  private static final int MASK = (1 << SHIFT) - 1;
  private static final int SMALLEST_SHIFT = 12;
  private static final int CACHE_LINE = 64;

  private final PagePool pool;
  private ByteBuffer[] pages = new ByteBuffer[1];
  private int count;
  private long capacity;

  @SuppressWarnings("UnusedVariable") // keeps the compiler from dropping the loads
  private long prefetched;

  Pages(PagePool pool) {
    this.pool = pool;
  }

  void reserve(long bytes) {
    while (capacity < bytes) {
      if (capacity > MASK) {
        pages = count < pages.length ? pages : Arrays.copyOf(pages, 2 * count);
        pages[count] = pool.take(SHIFT);
        count++;
        capacity += 1 << SHIFT;
      } else {
        growFirstPage(bytes);
      }
    }
  }

  private void growFirstPage(long bytes) {
    int shift = Long.SIZE - Long.numberOfLeadingZeros(bytes - 1);
    ByteBuffer larger = pool.take(Math.max(SMALLEST_SHIFT, Math.min(SHIFT, shift)));
    if (count > 0) {
      larger.put(0, pages[0], 0, (int) capacity);
      pool.giveBack(pages[0]);
    }
    pages[0] = larger;
    count = 1;
    capacity = larger.capacity();
  }

  long getLong(long index) {
    long at = index << 3;
    return pages[(int) (at >>> SHIFT)].getLong((int) at & MASK);
  }

  /**
   * Java has no prefetch, but the processor goes on past a load whose value nothing waits for. It
   * looks only so many instructions ahead, so the shorter this loop, the more loads wait together.
   *
   * @param shift takes each to an index of a long
   */
  void prefetch(long[] places, int count, int shift) {
    ByteBuffer[] all = pages;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      long at = places[i] >>> shift << 3;
      ByteBuffer page = all[(int) (at >>> SHIFT)];
      int offset = (int) at & MASK;
      // A search for a new key often runs on into the next line, which costs little more now.
      sum += page.get(offset) + page.get(Math.min(page.limit() - 1, offset + CACHE_LINE));
    }
    // Hardly ever written, which would make the cores take turns.
    if (sum == Long.MIN_VALUE) {
      prefetched++;
    }
  }

  void putLong(long index, long value) {
    long at = index << 3;
    pages[(int) (at >>> SHIFT)].putLong((int) at & MASK, value);
  }

  void get(long from, byte[] bytes) {
    for (int done = 0, step; done < bytes.length; done += step) {
      int offset = (int) (from + done) & MASK;
      step = Math.min(bytes.length - done, MASK + 1 - offset);
      pages[(int) ((from + done) >>> SHIFT)].get(offset, bytes, done, step);
    }
  }

  void put(long from, byte[] bytes) {
    for (int done = 0, step; done < bytes.length; done += step) {
      int offset = (int) (from + done) & MASK;
      step = Math.min(bytes.length - done, MASK + 1 - offset);
      pages[(int) ((from + done) >>> SHIFT)].put(offset, bytes, done, step);
    }
  }

  /** Lets other tables have the pages. */
  void free() {
    Arrays.stream(pages, 0, count).forEach(pool::giveBack);
    count = 0;
    capacity = 0;
  }
}
