package ere.domain.text;

import java.text.Normalizer;

/** The normalisation of blocking rules: lower case, no accents, only letters and numbers. */
public final class PlainText {
  private PlainText() {}

  /** Empty when nothing but punctuation was there. */
  public static String normalise(String text) {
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
