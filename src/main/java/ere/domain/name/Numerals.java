package ere.domain.name;

import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives a number one spelling, whether it is in digits, Roman numerals or words. */
final class Numerals {
  private static final Set<String> ORDINAL_ENDINGS =
      Set.of("st", "nd", "rd", "th", "er", "ere", "eme");

  private static final Map<String, String> ROMAN = roman();

  private Numerals() {}

  static boolean isRoman(String word) {
    return "ivxlc".indexOf(word.charAt(0)) >= 0 && ROMAN.containsKey(word);
  }

  static boolean hasDigit(String word) {
    return Tokens.digits(word) > 0;
  }

  /** Without leading zeros or the ending of an ordinal. */
  static String plain(String word) {
    int end = Tokens.leadingDigits(word);
    int start = 0;
    while (start < end - 1 && word.charAt(start) == '0') {
      start++;
    }
    return word.substring(
        start, ORDINAL_ENDINGS.contains(word.substring(end)) ? end : word.length());
  }

  /** The digits of "XXVII", "ventitré" or "einundzwanzig"; null for any other unlisted word. */
  static @Nullable String spelled(String word, Country country) {
    String roman = isRoman(word) ? ROMAN.get(word) : null;
    if (roman != null || word.length() < 7) {
      return roman;
    }
    int sum = 0;
    for (int at = 0; at < word.length(); ) {
      Lexicon.Match<Meaning> part = NameWords.LEXICON.longest(word, at);
      Meaning meaning = part == null ? null : part.meaning().in(country);
      if (part == null || meaning == null) {
        return null;
      }
      if (meaning.role() == Role.NUMBER && meaning.concept() != null) {
        int value = Integer.parseInt(meaning.concept());
        sum = value >= 100 && sum > 0 ? sum * value : sum + value;
      } else if (at == 0 || part.end() == word.length() || meaning.role() != Role.PARTICLE) {
        return null;
      }
      at = part.end();
    }
    return Integer.toString(sum);
  }

  /** A lone letter is an initial, and a few numerals are more often words. */
  private static Map<String, String> roman() {
    String[] hundreds = {"", "c", "cc", "ccc"};
    String[] tens = {"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"};
    String[] units = {"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    Map<String, String> roman = new HashMap<>();
    for (int n = 2; n < 400; n++) {
      String text = hundreds[n / 100].concat(tens[n / 10 % 10]).concat(units[n % 10]);
      if (text.length() > (n < 50 ? 1 : n < 100 ? 2 : 3) || text.indexOf('x') > 0) {
        roman.put(text, Integer.toString(n));
      }
    }
    return roman;
  }
}
