package ere.domain.text;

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
    boolean ascii = text.chars().allMatch(letter -> letter < 0x80);
    String decomposed = ascii ? text : Normalizer.normalize(text, Normalizer.Form.NFD);
    StringBuilder kept = new StringBuilder(decomposed.length());
    for (int i = 0; i < decomposed.length(); ) {
      int point = decomposed.codePointAt(i);
      i += Character.charCount(point);
      if (isLetterOrNumber(point)) {
        kept.appendCodePoint(Character.toLowerCase(point));
      }
    }
    // Hangul syllables were taken apart along with the accents.
    return ascii ? kept.toString() : Normalizer.normalize(kept, Normalizer.Form.NFC);
  }

  private static boolean isLetterOrNumber(int point) {
    int type = Character.getType(point);
    return Character.isLetterOrDigit(point)
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }
}
