package ere.adapter.index;

import java.util.Arrays;

/** What the tables share: a journal of overwritten values, kept during a transaction. */
abstract class JournalledTable {
  private static final long[] EMPTY = {};

  private long[] journal = EMPTY;
  private int length;
  private boolean journalling;

  void begin() {
    journalling = true;
  }

  void commit() {
    journalling = false;
    length = 0;
  }

  void rollback() {
    journalling = false;
    for (; length > 0; length -= 2) {
      restore(journal[length - 2], journal[length - 1]);
    }
  }

  final void overwriting(long place, long oldValue) {
    if (journalling) {
      if (length == journal.length) {
        journal = Arrays.copyOf(journal, Math.max(64, 2 * length));
      }
      journal[length++] = place;
      journal[length++] = oldValue;
    }
  }

  abstract void restore(long place, long oldValue);
}
