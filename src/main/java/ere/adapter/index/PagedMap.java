package ere.adapter.index;

import ere.app.resolve.OffHeapTables;
import ere.app.store.StoreFault;

/**
 * Open addressing with linear probing, 16 bytes a slot, at most three quarters full. A key's slot
 * comes from its top bits, so doubling the table reads and writes in order.
 */
final class PagedMap extends JournalledTable implements OffHeapTables.LongMap {
  private final PagePool pool;
  private Pages slots;
  private int bits = 8;
  private long used;

  /** An empty slot has the key 0, so that key's value lives here. */
  private long valueOfZero;

  PagedMap(PagePool pool) {
    this.pool = pool;
    this.slots = new Pages(pool);
    slots.reserve(16L << bits);
  }

  @Override
  public long get(long key) {
    return key == 0 ? valueOfZero : slots.getLong(find(slots, bits, key) + 1);
  }

  @Override
  public void prefetch(long[] keys, int count) {
    slots.prefetch(keys, count, Long.SIZE - bits - 1);
  }

  @Override
  public void put(long key, long value) {
    if (key == 0) {
      overwriting(0, valueOfZero);
      valueOfZero = value;
      return;
    }
    long at = claim(key);
    overwriting(key, slots.getLong(at + 1));
    slots.putLong(at + 1, value);
  }

  @Override
  public void increment(long key) {
    if (key == 0) {
      put(0, valueOfZero + 1);
      return;
    }
    long at = claim(key);
    long value = slots.getLong(at + 1);
    overwriting(key, value);
    slots.putLong(at + 1, value + 1);
  }

  private long claim(long key) {
    long at = find(slots, bits, key);
    if (slots.getLong(at) == 0) {
      if (4 * (used + 1) > 3L << bits) {
        grow();
        at = find(slots, bits, key);
      }
      used++;
      slots.putLong(at, key);
    }
    return at;
  }

  private static long home(int bits, long key) {
    return (key >>> (Long.SIZE - bits)) << 1;
  }

  private static long find(Pages slots, int bits, long key) {
    long mask = (2L << bits) - 1;
    long at = home(bits, key);
    for (long found; (found = slots.getLong(at)) != key && found != 0; ) {
      at = (at + 2) & mask;
    }
    return at;
  }

  private void grow() {
    Pages larger = new Pages(pool);
    try {
      larger.reserve(32L << bits);
    } catch (StoreFault e) {
      larger.free();
      throw e;
    }
    for (long at = 0; at < 2L << bits; at += 2) {
      long key = slots.getLong(at);
      if (key != 0) {
        long to = find(larger, bits + 1, key);
        larger.putLong(to, key);
        larger.putLong(to + 1, slots.getLong(at + 1));
      }
    }
    slots.free();
    slots = larger;
    bits++;
  }

  @Override
  void restore(long key, long oldValue) {
    put(key, oldValue);
  }
}
