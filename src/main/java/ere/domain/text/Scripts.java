package ere.domain.text;

import com.ibm.icu.text.Transliterator;
import java.text.Normalizer;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text in another script. Each table takes time to load, and most data needs neither. */
public final class Scripts {
  private static final char FIRST_HAN = 0x3400;

  private static final class Simplified {
    static final Map<Character, Character> TABLE =
        WordFiles.text("han-forms.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> Stream.of(line.split(" ")))
            .collect(Collectors.toMap(pair -> pair.charAt(0), pair -> pair.charAt(1)));
  }

  private static final class Latin {
    static final Transliterator TABLE = Transliterator.getInstance("Any-Latin");
  }

  private Scripts() {}

  /** With traditional Han characters simplified. */
  public static String simplified(String text) {
    StringBuilder simple = null;
    for (int i = 0; i < text.length(); i++) {
      Character form = text.charAt(i) < FIRST_HAN ? null : Simplified.TABLE.get(text.charAt(i));
      if (form != null) {
        simple = simple == null ? new StringBuilder(text) : simple;
        simple.setCharAt(i, form);
      }
    }
    return simple == null ? text : simple.toString();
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
