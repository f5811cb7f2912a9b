package ere.domain.name;

import ere.domain.text.Tokens;

/** Recognises a name's own acronym, as in "World Health Organization (WHO)". */
final class Acronyms {
  private Acronyms() {}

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
      } else if (word.length() > 3
          && (found == 0 || !NameWords.plays(NameWords.Role.STOP, tokens, token))) {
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
