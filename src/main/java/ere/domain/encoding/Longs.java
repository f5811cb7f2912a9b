package ere.domain.encoding;

import java.util.Arrays;

/** A growing list of hashes. */
public final class Longs {
  private long[] values = new long[12];
  private int size;

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public int size() {
    return size;
  }

  public long get(int index) {
    return values[index];
  }

  /** The distinct values, ascending. */
  public long[] toArray() {
    Arrays.sort(values, 0, size);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (kept == 0 || values[kept - 1] != values[i]) {
        values[kept++] = values[i];
      }
    }
    size = kept;
    return Arrays.copyOf(values, kept);
  }

  /** Whether two short lists have a value in common. */
  public static boolean meet(long[] left, long[] right) {
    for (long one : left) {
      for (long other : right) {
        if (one == other) {
          return true;
        }
      }
    }
    return false;
  }
}
