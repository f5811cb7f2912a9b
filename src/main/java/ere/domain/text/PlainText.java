package ere.domain.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ere.domain.encoding.Hashes;
import java.nio.CharBuffer;
import java.text.Normalizer;

/** The normalisation of blocking rules: lower case, no accents, only letters and numbers. */
public final class PlainText {
  /** Past so many characters, two texts are alike only if they are equal as they stand. */
  private static final int MAX_CHARS = 65_536;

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
    byte[] plain = new byte[text.length()];
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next >= 0x80) {
        return normaliseUnicode(text);
      } else if (Character.isLetterOrDigit(next)) {
        plain[length++] = (byte) Character.toLowerCase(next);
      }
    }
    return new String(plain, 0, length, ISO_8859_1);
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
