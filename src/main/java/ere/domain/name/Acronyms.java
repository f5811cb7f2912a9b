package ere.domain.name;

import ere.domain.text.Tokens;
import org.jspecify.annotations.Nullable;

/** Recognises acronyms: a name's own, as in "World Health Organization (WHO)", or another's. */
final class Acronyms {
  private static final int MAX_LETTERS = 10;

  private Acronyms() {}

  /** Whether it is one short word, with at most its town or the like after it. */
  static boolean mayBeOne(Name name) {
    return (name.all() & ~name.asides()) == 1
        && name.length(0) > 1
        && name.length(0) <= MAX_LETTERS
        && name.kind(0) != WordKind.BODY;
  }

  /**
   * How the first of two names, whose equal words are paired, abbreviates the other, if it does.
   */
  static @Nullable Pairing fit(Alignment words) {
    Name name = words.a;
    Name full = words.b;
    if (!mayBeOne(name) || mayBeOne(full)) {
      return null;
    }
    if ((words.restA & 1) == 0) {
      boolean stated = full.kind(words.pairs.get(0).firstInB()) == WordKind.ALIAS;
      return stated ? Pairing.STATED_ACRONYM : null;
    }
    return areItsInitials(name, full.initials()) ? ofLength(name.length(0)) : null;
  }

  static Pairing ofLength(int letters) {
    return letters > 3 ? Pairing.LONG_ACRONYM : Pairing.ACRONYM;
  }

  /** Whether the letters are the initials, less some of those in upper case. */
  private static boolean areItsInitials(Name acronym, byte[] initials) {
    int length = acronym.length(0);
    // A bit for each number of letters that the initials so far can make.
    int made = 1;
    for (byte initial : initials) {
      int next = initial >= 'A' && initial <= 'Z' ? made : 0;
      for (int i = 0; i < length; i++) {
        next |= acronym.letter(0, i) == (initial | 0x20) ? (made & 1 << i) << 1 : 0;
      }
      made = next;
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
