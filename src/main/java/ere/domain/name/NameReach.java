package ere.domain.name;

import ere.domain.compare.PairContext;
import ere.domain.compare.Reach;

/**
 * Judges from the shorter of two names whether another place could have its own body of that name.
 */
final class NameReach {
  /**
   * The rare letters that make it unlikely for two firms, or any two bodies, to hit on one name.
   */
  private static final int COMPANY_LETTERS = 7;

  private static final int OTHER_LETTERS = 11;

  private NameReach() {}

  static Reach of(Name a, Name b, PairContext pair) {
    Name name = a.precedes(b) ? a : b;
    int forms = a.forms | b.forms;
    boolean national = name.has(Name.NATIONAL);
    if (name.telling() == 0 && !national) {
      return Reach.VAGUE;
    }
    boolean isProtected = name.has(Name.PROTECTED);
    if ((forms & (LegalForm.ASSOCIATION | (isProtected ? 0 : LegalForm.COOPERATIVE))) != 0) {
      return national ? Reach.UNKNOWN : isProtected ? Reach.LOCAL : Reach.NEIGHBOURHOOD;
    }
    int rareLetters = name.letters(RareWords.among(name, name.plain(), pair));
    if ((forms & (LegalForm.BUSINESS | LegalForm.COOPERATIVE)) != 0 && rareLetters > 0) {
      boolean large = national || (forms & LegalForm.JOINT_STOCK) != 0;
      return isProtected || large || name.letters(name.all()) >= COMPANY_LETTERS
          ? Reach.WIDE
          : Reach.UNKNOWN;
    }
    if (!national && name.has(Name.NEIGHBOURHOOD)) {
      return Reach.NEIGHBOURHOOD;
    }
    if (!national
        && name.size() > 2
        && Integer.bitCount(a.words(WordKind.PLACE)) + Integer.bitCount(b.words(WordKind.PLACE))
            == 1) {
      return Reach.NAMED_AFTER_TOWN;
    }
    if (name.words(WordKind.BODY) != 0) {
      return national ? Reach.UNKNOWN : Reach.LOCAL;
    }
    if (national || (rareLetters >= OTHER_LETTERS && name.size() == 1)) {
      return Reach.WIDE;
    }
    return rareLetters == 0 ? Reach.LOCAL : Reach.UNKNOWN;
  }
}
