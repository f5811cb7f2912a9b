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

  /** A handle on each key's list, valid until the next {@link #add}. */
  long[] lists(long[] keys) {
    for (long key : keys) {
      heads.prefetch(key);
    }
    long[] lists = new long[keys.length];
    for (int i = 0; i < keys.length; i++) {
      lists[i] = heads.get(keys[i]);
      if (lists[i] > 0) {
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

  /** Copies a list's {@code count} newest values, the newest first. */
  void newest(long list, int count, long[] into) {
    if (list < 0) {
      into[0] = ~list;
      return;
    }
    long block = newestBlock(list);
    for (int i = 0, index = length(list) - 1; i < count; i++, index--) {
      int offset = offset(index);
      into[i] = blocks.get(block + 1 + offset);
      if (offset == 0) {
        block = blocks.get(block);
      }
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
