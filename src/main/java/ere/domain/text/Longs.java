package ere.domain.text;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** A growing list of hashes. */
public final class Longs {
  private static final int FEW = 48;

  private long[] values;
  private int size;

  public Longs() {
    this(8);
  }

  public Longs(int room) {
    values = new long[Math.max(1, room)];
  }

  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  /** Hands over the array, and how many values it holds. */
  public void lendTo(ObjIntConsumer<long[]> reader) {
    reader.accept(values, size);
  }

  public int size() {
    return size;
  }

  public long get(int index) {
    return values[index];
  }

  public long[] slice(int from, int to) {
    return Arrays.copyOfRange(values, from, to);
  }

  /** The distinct values, ascending. */
  public long[] toArray() {
    sort(values, size);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (kept == 0 || values[kept - 1] != values[i]) {
        values[kept++] = values[i];
      }
    }
    size = kept;
    return Arrays.copyOf(values, kept);
  }

  /** Sorts the first values. For a few, Java's own sort costs more to compile than to run. */
  public static void sort(long[] values, int count) {
    if (count > FEW) {
      Arrays.sort(values, 0, count);
      return;
    }
    for (int i = 1; i < count; i++) {
      long value = values[i];
      int at = i;
      for (; at > 0 && values[at - 1] > value; at--) {
        values[at] = values[at - 1];
      }
      values[at] = value;
    }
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
