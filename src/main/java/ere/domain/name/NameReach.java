package ere.domain.name;

import ere.domain.compare.PairContext;
import ere.domain.compare.Reach;

/**
 * Judges from the shorter of two names whether another place could have its own body of that name.
 */
final class NameReach {
  /** The letters that make it unlikely for two firms, or for any two bodies, to hit on one name. */
  private static final int COMPANY_LETTERS = 7;

  private static final int COINED_LETTERS = 11;

  /** The letters of a brand, where no other name holds the word. */
  private static final int BRAND_LETTERS = 5;

  private NameReach() {}

  static Reach of(Name a, Name b, PairContext pair) {
    Name name = a.precedes(b) ? a : b;
    int forms = a.forms | b.forms;
    boolean national = name.has(Name.NATIONAL);
    boolean isProtected = name.has(Name.PROTECTED);
    if ((isProtected && (forms & (LegalForm.BUSINESS | LegalForm.COOPERATIVE)) != 0)
        || (name.has(Name.REGION) && name.generic() != name.all())) {
      return Reach.WIDE;
    }
    if (name.telling() == 0 && !national) {
      return Reach.VAGUE;
    }
    if ((forms & (LegalForm.ASSOCIATION | LegalForm.COOPERATIVE)) != 0) {
      return national ? Reach.UNKNOWN : isProtected ? Reach.LOCAL : Reach.NEIGHBOURHOOD;
    }
    int rareLetters = name.letters(RareWords.among(name, name.plain(), pair));
    if ((forms & LegalForm.BUSINESS) != 0) {
      boolean large = national || (forms & LegalForm.JOINT_STOCK) != 0;
      boolean distinctive =
          rareLetters > 0
              && (name.letters(name.all()) >= COMPANY_LETTERS
                  || (rareLetters > 2 && RareWords.isOnlyUse(name, pair)));
      return large || distinctive ? Reach.WIDE : Reach.UNKNOWN;
    }
    if (national) {
      return name.words(WordKind.BODY) == 0 ? Reach.WIDE : Reach.UNKNOWN;
    }
    if (name.has(Name.NEIGHBOURHOOD)) {
      return Reach.NEIGHBOURHOOD;
    }
    if (name.has(Name.UNIVERSITY) && Integer.bitCount(name.words(WordKind.BODY)) == 1) {
      return Reach.WIDE;
    }
    int townWords =
        Integer.bitCount(a.words(WordKind.PLACE)) + Integer.bitCount(b.words(WordKind.PLACE));
    if (name.size() > 2 && townWords == 1) {
      return Reach.NAMED_AFTER_TOWN;
    }
    if (name.has(Name.TERRITORY)
        && Integer.bitCount(name.generic()) == 1
        && (a.words(WordKind.PLACE) == 0 || b.words(WordKind.PLACE) == 0)) {
      return Reach.TERRITORY;
    }
    if (name.words(WordKind.BODY) != 0 || rareLetters == 0) {
      return Reach.LOCAL;
    }
    if (name.size() > 1 || rareLetters < BRAND_LETTERS) {
      return Reach.UNKNOWN;
    }
    Reach ofCompound = Compounds.reach(name);
    if (ofCompound != null) {
      return ofCompound;
    }
    if (rareLetters >= COINED_LETTERS) {
      return Reach.WIDE;
    }
    boolean brand = townWords == 0 && !name.has(Name.ORDINARY) && RareWords.isOnlyUse(name, pair);
    return brand ? Reach.BRAND : Reach.UNKNOWN;
  }
}
