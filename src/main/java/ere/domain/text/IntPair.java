package ere.domain.text;

/** Two ints in one long, as scratch tables hold them. */
public final class IntPair {
  private IntPair() {}

  public static long of(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }

  /** The same in either order. */
  public static long unordered(int one, int other) {
    return of(Math.min(one, other), Math.max(one, other));
  }

  public static int high(long both) {
    return (int) (both >> 32);
  }

  public static int low(long both) {
    return (int) both;
  }
}
