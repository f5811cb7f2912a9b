package ere.domain.name;

import ere.domain.text.Spelling;
import ere.domain.text.Tokens;
import java.util.Arrays;

/** Recognises acronyms: a name's own, as in "World Health Organization (WHO)", or another's. */
final class Acronyms {
  private static final int MAX_LETTERS = 10;

  /** How well one name abbreviates another, the worst first. */
  enum Fit {
    NONE,
    /** Its letters occur in the other, in order. */
    LETTERS,
    /** It is made of the starts of the other's words. */
    SYLLABLES,
    /** One letter is no initial, or one word has none in it. */
    MOST_INITIALS,
    ALL_INITIALS,
    /** The other gives it as its acronym. */
    STATED
  }

  private Acronyms() {}

  /** Whether it is one short word, with at most its town or the like after it. */
  static boolean mayBeOne(Name name) {
    return (name.all() & ~name.asides()) == 1
        && name.length(0) > 1
        && name.length(0) <= MAX_LETTERS
        && name.kind(0) != WordKind.BODY;
  }

  /** How well the shorter of two names, whose equal words are paired, abbreviates the other. */
  static Fit fit(Alignment words) {
    Name name = words.a;
    Name full = words.b;
    if (!mayBeOne(name) || mayBeOne(full)) {
      return Fit.NONE;
    }
    if ((words.restA & 1) == 0) {
      return full.kind(words.partners[0]) == WordKind.ALIAS ? Fit.STATED : Fit.NONE;
    }
    int length = name.length(0);
    int misses = misses(name.text, length, full.initials);
    if (misses == 0 || (misses == 1 && length > 2)) {
      return misses == 0 ? Fit.ALL_INITIALS : Fit.MOST_INITIALS;
    }
    if (length < 3
        || full.size() < 2
        || name.text[0] != (full.initials.length == 0 ? 0 : full.initials[0] | 0x20)) {
      return Fit.NONE;
    }
    if (Spelling.commonPrefix(name.text, 0, length, full.text, 0, full.text.length) > 4) {
      return Fit.NONE;
    }
    if (isMadeOfStarts(name.text, length, full)) {
      return Fit.SYLLABLES;
    }
    int found = 1;
    for (int at = 0; at < full.text.length && found < length; at++) {
      found += full.text[at] == name.text[found] ? 1 : 0;
    }
    return found == length && misses <= length / 2 + 1 ? Fit.LETTERS : Fit.NONE;
  }

  /**
   * The fewest letters that are no initial, plus needed initials that are not among the letters.
   */
  private static int misses(byte[] letters, int length, byte[] initials) {
    int[] row = new int[length + 1];
    Arrays.setAll(row, unmatched -> unmatched);
    for (byte initial : initials) {
      int skip = initial >= 'A' && initial <= 'Z' ? 0 : 1;
      int diagonal = row[0];
      row[0] += skip;
      for (int i = 1; i <= length; i++) {
        int best = Math.min(row[i] + skip, row[i - 1] + 1);
        best = letters[i - 1] == (initial | 0x20) ? Math.min(best, diagonal) : best;
        diagonal = row[i];
        row[i] = best;
      }
    }
    return row[length];
  }

  private static boolean isMadeOfStarts(byte[] letters, int length, Name full) {
    // A bit for each number of letters that the words so far can make. The first may be a form's.
    int made = letters[0] == full.initial(0) ? 1 : 3;
    for (int word = 0; word < full.size(); word++) {
      for (int rest = made; rest != 0; rest &= rest - 1) {
        int from = Integer.numberOfTrailingZeros(rest);
        int same =
            Spelling.commonPrefix(letters, from, length, full.text, full.from(word), full.to(word));
        made |= ((1 << same) - 1) << (from + 1);
      }
    }
    return (made >>> length & 1) != 0;
  }

  /** Whether the letter may stand for an "of" or "and", as in "ADIF" or "GDDKiA". */
  static boolean isParticle(byte letter) {
    return "deiouy".indexOf(letter) >= 0;
  }

  /**
   * Whether the letters are made of the initials of these tokens, in order. Articles may be passed
   * over, but not so many tokens that any letters would fit.
   */
  static boolean areInitials(String letters, Tokens tokens, int from, int to) {
    if (from >= to || to - from < letters.length()) {
      return false;
    }
    int found = 0;
    for (int token = from; token < to && found < letters.length(); token++) {
      String word = tokens.word(token);
      if (word.charAt(0) == letters.charAt(found)) {
        found++;
      } else if (word.length() > 3 && (found == 0 || !NameWords.isParticle(tokens, token))) {
        return false;
      }
    }
    return found == letters.length();
  }

  /**
   * Whether the letters are made of the starts of three or more of these tokens, as in "Benelux".
   */
  static boolean areSyllables(String letters, Tokens tokens, int from, int to) {
    int found = 0;
    int used = 0;
    for (int token = from; token < to && found < letters.length(); token++) {
      String word = tokens.word(token);
      int taken = 0;
      while (taken < Math.min(word.length() - 1, 4)
          && found + taken < letters.length()
          && word.charAt(taken) == letters.charAt(found + taken)) {
        taken++;
      }
      if (taken == 0 && token == from) {
        return false;
      }
      found += taken;
      used += taken > 0 ? 1 : 0;
    }
    return found == letters.length() && used > 2;
  }
}
