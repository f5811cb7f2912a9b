package ere.adapter.index;

import ere.app.resolve.OffHeapTables;
import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;

/**
 * For each key, a list of non-negative longs that is read from its newest end.
 *
 * <p>Most keys occur once, and their value stands in the hash table itself, inverted. A longer list
 * is a chain of blocks of 4, 12, then 16 values, each led by the position of the block before it,
 * and so is read a cache line at a time.
 */
final class Postings {
  private static final int POSITION_BITS = 34;
  private static final int LARGEST_BLOCK = 16;

  /** A list's only value, or its length and the position of its newest block. */
  private final LongMap heads;

  private final LongList blocks;

  Postings(OffHeapTables tables) {
    heads = tables.newMap();
    blocks = tables.newList();
  }

  /** A handle on each key's list, valid until the next {@link #add}. */
  long[] lists(long[] keys) {
    int count = keys.length;
    heads.prefetch(keys, count);
    long[] lists = new long[count];
    long[] ends = new long[2 * count];
    int chained = 0;
    for (int i = 0; i < count; i++) {
      lists[i] = heads.get(keys[i]);
      if (lists[i] > 0) {
        ends[chained++] = newestBlock(lists[i]);
        ends[chained++] = newestBlock(lists[i]) + 1 + offset(length(lists[i]) - 1);
      }
    }
    blocks.prefetch(ends, chained);
    return lists;
  }

  /**
   * Loads the blocks before the newest, a step along all lists at a time.
   *
   * @param counts how many values of each list will be read
   */
  void prefetch(long[] lists, int[] counts) {
    long[] at = new long[lists.length];
    int[] left = new int[lists.length];
    int open = 0;
    for (int i = 0; i < lists.length; i++) {
      left[open] = counts[i] < 2 ? 0 : counts[i] - 1 - offset(length(lists[i]) - 1);
      at[open] = newestBlock(lists[i]);
      open += left[open] > 0 ? 1 : 0;
    }
    long[] lines = new long[3 * open];
    while (open > 0) {
      int stillOpen = 0;
      for (int i = 0; i < open; i++) {
        long block = blocks.get(at[i]);
        for (int line = 0; line < 3; line++) {
          lines[3 * i + line] = Math.min(blocks.size() - 1, block + line * LARGEST_BLOCK / 2);
        }
        at[stillOpen] = block;
        left[stillOpen] = left[i] - LARGEST_BLOCK;
        stillOpen += left[stillOpen] > 0 ? 1 : 0;
      }
      blocks.prefetch(lines, 3 * open);
      open = stillOpen;
    }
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
