package ere.adapter.index;

import ere.app.scratch.Scratch;
import ere.app.scratch.Scratch.LongList;
import ere.app.scratch.Scratch.LongMap;

/**
 * For each key, a list of longs that is read from its newest end.
 *
 * <p>A list is a chain of blocks of 1, 3, 12, then 16 values, each led by the position of the block
 * before it. Most keys occur once and cost 16 bytes; long lists are read a cache line at a time.
 */
final class Postings {
  private static final int POSITION_BITS = 36;

  /** A list's length and the position of its newest block. */
  private final LongMap heads;

  private final LongList blocks;

  Postings(Scratch scratch) {
    heads = scratch.newMap();
    blocks = scratch.newList();
  }

  /** A handle on a key's list, valid until the next {@link #add}. */
  long list(long key) {
    return heads.get(key);
  }

  static int length(long list) {
    return (int) (list >>> POSITION_BITS);
  }

  void add(long key, long value) {
    long list = heads.get(key);
    int length = length(list);
    long block = newestBlock(list);
    int start = blockStart(length);
    if (start == length) {
      long previous = block;
      block = blocks.size();
      blocks.add(previous);
      for (int room = length == 0 ? 1 : length == 1 ? 3 : length == 4 ? 12 : 16; room > 0; room--) {
        blocks.add(0);
      }
    }
    blocks.set(block + 1 + length - start, value);
    heads.put(key, (length + 1L) << POSITION_BITS | block);
  }

  /** Copies a list's {@code count} newest values, the newest first. */
  void newest(long list, int count, long[] into) {
    long block = newestBlock(list);
    for (int i = 0, index = length(list) - 1; i < count; i++, index--) {
      int offset = index - blockStart(index);
      into[i] = blocks.get(block + 1 + offset);
      if (offset == 0) {
        block = blocks.get(block);
      }
    }
  }

  private static long newestBlock(long list) {
    return list & ((1L << POSITION_BITS) - 1);
  }

  private static int blockStart(int index) {
    return index >= 16 ? index & ~15 : index >= 4 ? 4 : Math.min(index, 1);
  }
}
