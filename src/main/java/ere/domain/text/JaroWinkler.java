package ere.domain.text;

/**
 * Jaro-Winkler similarity as DuckDB defines it, so that SQL and Java agree: over UTF-8 bytes, with
 * half the transpositions rounded down, and a prefix bonus only above 0.7.
 */
public final class JaroWinkler {
  private JaroWinkler() {}

  public static double similarity(byte[] left, byte[] right) {
    double jaro = jaro(left, right);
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
