package ere.domain.text;

import java.nio.CharBuffer;
import java.text.Normalizer;

/** The normalisation of blocking rules: lower case, no accents, only letters and numbers. */
public final class PlainText {
  /** Past so many characters, two texts are alike only if they are equal as they stand. */
  private static final int MAX_CHARS = 65_536;

  /**
   * What each character up to the punctuation becomes, which is one at most, whatever is beside it.
   * Filled as they are met: threads that race write the same.
   */
  private static final char[] PLAIN = new char[0x2100];

  /** The block of Hangul's letters, which do depend on their neighbours. */
  private static final int JAMO = 0x11;

  private static final char DROPPED = ' ';

  private PlainText() {}

  /** A text's start and a hash of its rest, which is equal to another's only if the texts are. */
  public static String shortened(String text, int chars) {
    int end = Character.isHighSurrogate(text.charAt(chars - 1)) ? chars - 1 : chars;
    return text.substring(0, end)
        + Long.toHexString(Hashes.of(CharBuffer.wrap(text, end, text.length())));
  }

  /** Empty when nothing but punctuation was there. */
  public static String normalise(String whole) {
    String text = whole.length() > MAX_CHARS ? shortened(whole, MAX_CHARS) : whole;
    char[] plain = text.toCharArray();
    int length = 0;
    for (int i = 0; i < plain.length; i++) {
      char next = plain[i];
      if (next >= PLAIN.length || next >>> Byte.SIZE == JAMO) {
        return normaliseUnicode(text);
      }
      char kept = PLAIN[next] == 0 ? learn(next) : PLAIN[next];
      plain[length] = kept;
      length += kept == DROPPED ? 0 : 1;
    }
    return new String(plain, 0, length);
  }

  private static char learn(char letter) {
    String kept = normaliseUnicode(String.valueOf(letter));
    PLAIN[letter] = kept.isEmpty() ? DROPPED : kept.charAt(0);
    return PLAIN[letter];
  }

  private static String normaliseUnicode(String text) {
    String decomposed = Normalizer.normalize(text, Normalizer.Form.NFD);
    StringBuilder kept = new StringBuilder(decomposed.length());
    for (int i = 0; i < decomposed.length(); ) {
      int point = decomposed.codePointAt(i);
      i += Character.charCount(point);
      if (isLetterOrNumber(point)) {
        kept.appendCodePoint(Character.toLowerCase(point));
      }
    }
    // Hangul syllables were taken apart along with the accents.
    return Normalizer.normalize(kept, Normalizer.Form.NFC);
  }

  private static boolean isLetterOrNumber(int point) {
    int type = Character.getType(point);
    return Character.isLetterOrDigit(point)
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }
}
