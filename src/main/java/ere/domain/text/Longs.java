package ere.domain.text;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** A growing list of hashes. */
public final class Longs {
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
