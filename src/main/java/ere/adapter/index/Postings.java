package ere.adapter.index;

import ere.app.ledger.OffHeapTables;
import ere.app.ledger.OffHeapTables.LongList;
import ere.app.ledger.OffHeapTables.LongMap;

/**
 * For each key, a list of non-negative longs that is read from its newest end.
 *
 * <p>Most keys occur once, and their value stands in the hash table itself, inverted. A longer list
 * is a chain of blocks of 4, 12, then 16 values, each led by the position of the block before it,
 * and so is read a cache line at a time.
 */
final class Postings {
  private static final int POSITION_BITS = 34;

  /** A list's only value, or its length and the position of its newest block. */
  private final LongMap heads;

  private final LongList blocks;

  Postings(OffHeapTables tables) {
    heads = tables.newMap();
    blocks = tables.newList();
  }

  void prefetch(long[] keys) {
    for (long key : keys) {
      heads.prefetch(key);
    }
  }

  /** A handle on each key's list, valid until the next {@link #add}. */
  long[] lists(long[] keys) {
    long[] lists = new long[keys.length];
    for (int i = 0; i < keys.length; i++) {
      lists[i] = heads.get(keys[i]);
      if (lists[i] > 0) {
        blocks.prefetch(newestBlock(lists[i]));
        blocks.prefetch(newestBlock(lists[i]) + 1 + offset(length(lists[i]) - 1));
      }
    }
    return lists;
  }

  static int length(long list) {
    return list < 0 ? 1 : (int) (list >>> POSITION_BITS);
  }

  /** The keys are distinct. */
  void add(long[] keys, long value) {
    prefetch(keys);
    long[] lists = lists(keys);
    for (int i = 0; i < keys.length; i++) {
      long list = lists[i];
      heads.put(keys[i], list == 0 ? ~value : append(list < 0 ? append(0, ~list) : list, value));
    }
  }

  private long append(long list, long value) {
    int length = length(list);
    long block = newestBlock(list);
    if (offset(length) == 0) {
      long previous = block;
      block = blocks.size();
      blocks.add(previous);
      for (int room = length == 0 ? 4 : length == 4 ? 12 : 16; room > 0; room--) {
        blocks.add(0);
      }
    }
    blocks.set(block + 1 + offset(length), value);
    return (length + 1L) << POSITION_BITS | block;
  }

  /**
   * Copies a list's {@code count} newest values, the newest first. The block before is asked for as
   * soon as it is known, so that its wait is shared with the reading of this one.
   */
  void newest(long list, int count, long[] into, int from) {
    if (list < 0) {
      into[from] = ~list;
      return;
    }
    long block = newestBlock(list);
    for (int i = 0, index = length(list) - 1; i < count; ) {
      int offset = offset(index);
      int taken = Math.min(count - i, offset + 1);
      long previous = blocks.get(block);
      if (i + taken < count) {
        blocks.prefetch(previous);
        blocks.prefetch(previous + 8);
        blocks.prefetch(previous + 16);
      }
      for (int k = 0; k < taken; k++) {
        into[from + i + k] = blocks.get(block + 1 + offset - k);
      }
      i += taken;
      index -= taken;
      block = previous;
    }
  }

  private static long newestBlock(long list) {
    return list & ((1L << POSITION_BITS) - 1);
  }

  /** Where in its block a list's value stands. */
  private static int offset(int index) {
    return index >= 16 ? index & 15 : index >= 4 ? index - 4 : index;
  }
}
