package ere.domain.address;

import ere.domain.text.Spelling;
import java.util.Arrays;

/** Compares texts of folded words that single spaces part. */
final class WordLists {
  private WordLists() {}

  static int size(byte[] words) {
    int size = words.length == 0 ? 0 : 1;
    for (byte letter : words) {
      size += letter == ' ' ? 1 : 0;
    }
    return size;
  }

  /** How many words of the first are in the second, spelled alike unless they are numbers. */
  static int shared(byte[] a, byte[] b) {
    int shared = 0;
    for (int i = 0, iEnd; i < a.length; i = iEnd + 1) {
      iEnd = end(a, i);
      for (int j = 0, jEnd; j < b.length; j = jEnd + 1) {
        jEnd = end(b, j);
        if (alike(a, i, iEnd, b, j, jEnd)) {
          shared++;
          break;
        }
      }
    }
    return shared;
  }

  /** Whether all words of one are in the other. */
  static boolean oneHoldsOther(byte[] a, byte[] b) {
    return shared(a, b) >= Math.min(size(a), size(b));
  }

  /** A hash of the letters, whatever their spelling and spaces. */
  static long key(byte[] words) {
    byte[] letters = new byte[words.length];
    int length = 0;
    for (byte letter : words) {
      if (letter != ' ') {
        letters[length++] = letter;
      }
    }
    return Spelling.soundKey(letters, 0, length);
  }

  /** A hash of the last word, which is the one that a street's name keeps when it is shortened. */
  static long lastWordKey(byte[] words) {
    int start = words.length;
    while (start > 0 && words[start - 1] != ' ') {
      start--;
    }
    return Spelling.soundKey(words, start, words.length);
  }

  static long firstWordKey(byte[] words) {
    return Spelling.soundKey(words, 0, end(words, 0));
  }

  private static int end(byte[] words, int from) {
    int end = from;
    while (end < words.length && words[end] != ' ') {
      end++;
    }
    return end;
  }

  private static boolean alike(byte[] a, int i, int iEnd, byte[] b, int j, int jEnd) {
    int shorter = Math.min(iEnd - i, jEnd - j);
    if (a[i] <= '9' || shorter < 4) {
      return Arrays.equals(a, i, iEnd, b, j, jEnd);
    }
    boolean oneLetterMore = Spelling.commonPrefix(a, i, iEnd, b, j, jEnd) == shorter;
    return Spelling.withinSlips(shorter > 5 || oneLetterMore ? 1 : 0, a, i, iEnd, b, j, jEnd)
        || (a[i] == b[j] && Spelling.soundKey(a, i, iEnd) == Spelling.soundKey(b, j, jEnd));
  }
}
