package ere.domain.text;

import java.util.Arrays;

/** How alike two folded words are. Words are ranges of UTF-8 bytes. */
public final class Spelling {
  /** The letters that change a neighbour's sound, after one that stands for all others. */
  private static final String CHANGING = " adfhotu";

  private static final int NEIGHBOURS = CHANGING.length();
  private static final int BYTES = 256;
  private static final byte[] KINDS = new byte[BYTES];

  /** {@link #soundBetween} as a table, because a processor cannot foresee its branches. */
  private static final byte[] SOUNDS = new byte[BYTES * NEIGHBOURS * NEIGHBOURS];

  static {
    for (int kind = 0; kind < NEIGHBOURS; kind++) {
      KINDS[CHANGING.charAt(kind)] = (byte) kind;
    }
    for (int letter = 0; letter < BYTES; letter++) {
      Arrays.fill(
          SOUNDS,
          letter * NEIGHBOURS * NEIGHBOURS,
          (letter + 1) * NEIGHBOURS * NEIGHBOURS,
          (byte) letter);
    }
    for (int at = 'a' * NEIGHBOURS * NEIGHBOURS; at < 'z' * NEIGHBOURS * NEIGHBOURS; at++) {
      char previous = CHANGING.charAt(at / NEIGHBOURS % NEIGHBOURS);
      SOUNDS[at] =
          (byte)
              soundBetween(
                  previous, at / NEIGHBOURS / NEIGHBOURS, CHANGING.charAt(at % NEIGHBOURS));
    }
  }

  private Spelling() {}

  /**
   * A hash that is the same for the usual Latin spellings of one word: Müller and Mueller, Århus
   * and Aarhus, Hristo and Khristo. It also joins some different words, such as Bauer and Baur.
   */
  public static long soundKey(byte[] text, int from, int to) {
    long hash = 0;
    int previous = 0;
    for (int i = from; i < to; i++) {
      int letter = text[i];
      int next = i + 1 < to ? text[i + 1] : 0;
      int sound =
          SOUNDS[
              ((letter & 0xff) * NEIGHBOURS + KINDS[previous & 0xff]) * NEIGHBOURS
                  + KINDS[next & 0xff]];
      if (sound != previous || letter < 'a') {
        hash = (hash + sound) * 0x9e3779b97f4a7c15L;
        hash ^= hash >>> 29;
      }
      previous = sound;
    }
    return hash;
  }

  private static int soundBetween(int previous, int letter, int next) {
    return switch (letter) {
      case 'e' -> previous == 'a' || previous == 'o' || previous == 'u' ? previous : 'e';
      case 'y' -> 'i';
      case 'j' -> previous == 'd' ? 'd' : 'i';
      case 'w' -> 'v';
      case 'c', 'k' -> next == 'h' ? 'h' : 'k';
      case 'p' -> next == 'h' ? 'f' : 'p';
      case 'h' -> previous == 'f' || previous == 't' ? previous : 'h';
      case 'o' -> next == 'u' ? 'u' : 'o';
      default -> letter;
    };
  }

  /**
   * How many letters of the second word sound like the start of the first, across the spellings
   * that European languages give one Greek or Latin root.
   */
  public static int commonSounds(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int i = aFrom;
    int j = bFrom;
    int letters = 0;
    while (i < aTo && j < bTo && sound(a, i, aTo) == sound(b, j, bTo)) {
      letters = j + 1 - bFrom;
      i = nextSound(a, i, aTo);
      j = nextSound(b, j, bTo);
    }
    return letters;
  }

  private static int sound(byte[] text, int at, int to) {
    return switch (text[at]) {
      case 'k', 'q', 'z', 's' -> 'c';
      case 'y', 'j' -> 'i';
      case 'w' -> 'v';
      case 'p' -> at + 1 < to && text[at + 1] == 'h' ? 'f' : 'p';
      default -> text[at];
    };
  }

  private static int nextSound(byte[] text, int at, int to) {
    int next = at + 1;
    while (next < to && (text[next] == text[at] || text[next] == 'h')) {
      next++;
    }
    return next;
  }

  /** The number of bytes with which both words start. */
  public static int commonPrefix(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int most = Math.min(aTo - aFrom, bTo - bFrom);
    int length = 0;
    while (length < most && a[aFrom + length] == b[bFrom + length]) {
      length++;
    }
    return length;
  }

  /**
   * Whether this many slips turn one word into the other: a letter added, dropped or replaced, or
   * two swapped. Meant for one or two, where trying each slip is quicker than filling a table.
   */
  public static boolean withinSlips(
      int slips, byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    if (Math.abs((aTo - aFrom) - (bTo - bFrom)) > slips) {
      return false;
    }
    int same = commonPrefix(a, aFrom, aTo, b, bFrom, bTo);
    int i = aFrom + same;
    int j = bFrom + same;
    if (i == aTo || j == bTo) {
      return true;
    }
    if (slips == 0) {
      return false;
    }
    boolean swapped = i + 1 < aTo && j + 1 < bTo && a[i] == b[j + 1] && a[i + 1] == b[j];
    return withinSlips(slips - 1, a, i + 1, aTo, b, j + 1, bTo)
        || withinSlips(slips - 1, a, i + 1, aTo, b, j, bTo)
        || withinSlips(slips - 1, a, i, aTo, b, j + 1, bTo)
        || (swapped && withinSlips(slips - 1, a, i + 2, aTo, b, j + 2, bTo));
  }
}
