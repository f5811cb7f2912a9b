package ere.domain.text;

import com.ibm.icu.text.Transliterator;
import java.text.Normalizer;

/**
 * Text in another script, by ICU's tables. Each takes time to load, and most data needs neither.
 */
public final class Scripts {
  private static final class Simplified {
    static final Transliterator TABLE = Transliterator.getInstance("Hant-Hans");
  }

  private static final class Latin {
    static final Transliterator TABLE = Transliterator.getInstance("Any-Latin");
  }

  private Scripts() {}

  /** With traditional Han characters simplified, unless it is too long to be read as words. */
  public static String simplified(String text) {
    for (int i = 0; i < text.length() && text.length() <= Tokens.MAX_CHARS; i++) {
      if (text.charAt(i) >= 0x3400 && Character.isIdeographic(text.charAt(i))) {
        return Simplified.TABLE.transliterate(text);
      }
    }
    return text;
  }

  /** A word of {@link Tokens} in Latin letters, which Greek and Cyrillic words are in already. */
  public static String latin(String word) {
    if (word.charAt(0) <= 'z') {
      return word;
    }
    String latin =
        Tokens.of(Latin.TABLE.transliterate(Normalizer.normalize(word, Normalizer.Form.NFC)))
            .joined("");
    // In India's scripts each consonant holds an "a", which is silent at the end of a word.
    char last = word.charAt(word.length() - 1);
    return last >= 0x900 && last < 0xe00 && Character.isLetter(last)
        ? latin.replaceFirst("a$", "")
        : latin;
  }
}
