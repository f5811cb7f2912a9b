package ere.domain.text;

import java.util.Arrays;

/**
 * Jaro-Winkler similarity as DuckDB defines it, so that SQL and Java agree: over UTF-8 bytes, with
 * half the transpositions rounded down, and a prefix bonus only above 0.7.
 */
public final class JaroWinkler {
  /** The measure is quadratic, so longer values are similar only when equal. */
  public static final int MAX_FUZZY_BYTES = 2_048;

  private JaroWinkler() {}

  /** Whether a pair is cheap enough to be one of so many that are compared for two mentions. */
  public static boolean isAffordable(byte[] left, byte[] right, int pairs) {
    return (long) left.length * right.length * pairs <= (long) MAX_FUZZY_BYTES * MAX_FUZZY_BYTES;
  }

  /** Whether the similarity reaches a bound. Most pairs are ruled out by their letters alone. */
  public static boolean reaches(byte[] left, byte[] right, double bound) {
    int[] unmatched = new int[64];
    for (byte letter : left) {
      unmatched[letter & 63]++;
    }
    double matches = 0;
    for (byte letter : right) {
      matches += unmatched[letter & 63]-- > 0 ? 1 : 0;
    }
    double most = matches == 0 ? 0 : (matches / left.length + matches / right.length + 1) / 3;
    return boosted(most, left, right) + 1e-9 >= bound && similarity(left, right) >= bound;
  }

  public static double similarity(byte[] left, byte[] right) {
    if (Math.max(left.length, right.length) > MAX_FUZZY_BYTES) {
      return Arrays.equals(left, right) ? 1 : 0;
    }
    return boosted(jaro(left, right), left, right);
  }

  private static double boosted(double jaro, byte[] left, byte[] right) {
    if (jaro <= 0.7) {
      return jaro;
    }
    int prefix = 0;
    int longest = Math.min(4, Math.min(left.length, right.length));
    while (prefix < longest && left[prefix] == right[prefix]) {
      prefix++;
    }
    return jaro + prefix * 0.1 * (1 - jaro);
  }

  private static double jaro(byte[] left, byte[] right) {
    int window = Math.max(0, Math.max(left.length, right.length) / 2 - 1);
    boolean[] taken = new boolean[right.length];
    byte[] matched = new byte[Math.min(left.length, right.length)];
    int matches = 0;
    for (int i = 0; i < left.length; i++) {
      int end = Math.min(right.length, i + window + 1);
      for (int j = Math.max(0, i - window); j < end; j++) {
        if (right[j] == left[i] && !taken[j]) {
          taken[j] = true;
          matched[matches++] = left[i];
          break;
        }
      }
    }
    if (matches == 0) {
      return 0;
    }
    int outOfOrder = 0;
    for (int j = 0, next = 0; next < matches; j++) {
      if (taken[j] && right[j] != matched[next++]) {
        outOfOrder++;
      }
    }
    int inOrder = matches - outOfOrder / 2;
    return ((double) matches / left.length
            + (double) matches / right.length
            + (double) inOrder / matches)
        / 3;
  }
}
