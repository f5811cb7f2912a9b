package ere.app.match;

import ere.domain.text.Hashes;
import ere.domain.text.Tokens;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A name as a search sees it.
 *
 * @param text each spelling of each word, between spaces
 * @param signature a bit for each {@link #starts start} of each spelling
 */
public record FoldedName(String text, int wordCount, long signature) {
  /** Longer starts would fill the signature, and tell few more names apart. */
  private static final int SIGNED_LETTERS = 4;

  static FoldedName of(String name) {
    List<List<String>> words = words(name);
    StringBuilder text = new StringBuilder(" ");
    long signature = 0;
    for (List<String> spellings : words) {
      for (String spelling : spellings) {
        text.append(spelling).append(' ');
        signature |= starts(spelling);
      }
    }
    return new FoldedName(text.toString(), words.size(), signature);
  }

  /** Each word's spellings: "Müller" has "muller" and "mueller". */
  public static List<List<String>> words(String text) {
    Tokens plain = Tokens.of(text);
    Tokens spelledOut = plain;
    List<List<String>> words = new ArrayList<>(plain.size());
    for (int i = 0; i < plain.size(); i++) {
      if (spelledOut == plain && plain.respelled(i) && !plain.transliterated()) {
        spelledOut = Tokens.of(spelledOut(text));
      }
      String word = plain.word(i);
      String other = spelledOut.size() == plain.size() ? spelledOut.word(i) : word;
      words.add(other.equals(word) ? List.of(word) : List.of(word, other));
    }
    return words;
  }

  private static String spelledOut(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replace("ä", "ae")
        .replace("ö", "oe")
        .replace("ü", "ue")
        .replace("ø", "oe")
        .replace("å", "aa")
        .replace("đ", "dj");
  }

  /** A bit for a word's first letter, one for its first two, and so on. */
  static long starts(String word) {
    long bits = 0;
    long hash = 0;
    for (int i = 0; i < Math.min(word.length(), SIGNED_LETTERS); i++) {
      hash = Hashes.mix(hash + word.charAt(i));
      bits |= 1L << hash;
    }
    return bits;
  }
}
