package ere.domain.text;

import java.util.Arrays;

/**
 * The runs of three bytes in a text, by which two texts are compared whatever their words' order.
 */
public final class Trigrams {
  /** Bounds the work for a pair. Few names are longer. */
  private static final int MAX_BYTES = 200;

  private final int[] sorted;

  public Trigrams(byte[] text) {
    int[] all = new int[Math.max(0, Math.min(text.length, MAX_BYTES) - 2)];
    for (int i = 0; i < all.length; i++) {
      all[i] = (text[i] & 0xff) << 16 | (text[i + 1] & 0xff) << 8 | (text[i + 2] & 0xff);
    }
    Arrays.sort(all);
    int distinct = 0;
    for (int run : all) {
      if (distinct == 0 || run != all[distinct - 1]) {
        all[distinct++] = run;
      }
    }
    sorted = Arrays.copyOf(all, distinct);
  }

  /** Dice's coefficient: 1 for the same runs, and 0 for none in common. */
  public double resemblance(Trigrams other) {
    int shared = 0;
    for (int run : sorted) {
      shared += Arrays.binarySearch(other.sorted, run) >= 0 ? 1 : 0;
    }
    return shared == 0 ? 0 : 2.0 * shared / (sorted.length + other.sorted.length);
  }
}
