package ere.domain.name;

import ere.domain.compare.GeographicScope;
import ere.domain.compare.PairContext;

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

  static GeographicScope of(Name a, Name b, PairContext pair) {
    Name name = a.precedes(b) ? a : b;
    int forms = a.forms | b.forms;
    boolean national = name.has(Name.NATIONAL);
    boolean isProtected = name.has(Name.PROTECTED);
    if ((isProtected && (forms & (LegalForm.BUSINESS | LegalForm.COOPERATIVE)) != 0)
        || (name.has(Name.REGION) && name.generic() != name.all())) {
      return GeographicScope.WIDE;
    }
    if (name.telling() == 0 && !national) {
      return GeographicScope.VAGUE;
    }
    if ((forms & (LegalForm.ASSOCIATION | LegalForm.COOPERATIVE)) != 0) {
      return national
          ? GeographicScope.UNKNOWN
          : isProtected ? GeographicScope.LOCAL : GeographicScope.NEIGHBOURHOOD;
    }
    int rareLetters = name.letters(RareWords.among(name, name.plain(), pair));
    if ((forms & LegalForm.BUSINESS) != 0) {
      boolean large = national || (forms & LegalForm.JOINT_STOCK) != 0;
      boolean distinctive =
          rareLetters > 0
              && (name.letters(name.all()) >= COMPANY_LETTERS
                  || (rareLetters > 2 && RareWords.isOnlyUse(name, pair)));
      return large || distinctive ? GeographicScope.WIDE : GeographicScope.UNKNOWN;
    }
    if (national) {
      return name.words(WordKind.BODY) == 0 ? GeographicScope.WIDE : GeographicScope.UNKNOWN;
    }
    if (name.has(Name.NEIGHBOURHOOD)) {
      return GeographicScope.NEIGHBOURHOOD;
    }
    if (name.has(Name.UNIVERSITY) && Integer.bitCount(name.words(WordKind.BODY)) == 1) {
      return GeographicScope.WIDE;
    }
    int townWords =
        Integer.bitCount(a.words(WordKind.PLACE)) + Integer.bitCount(b.words(WordKind.PLACE));
    if (name.size() > 2 && townWords == 1) {
      return GeographicScope.NAMED_AFTER_TOWN;
    }
    if (name.has(Name.TERRITORY)
        && Integer.bitCount(name.generic()) == 1
        && (a.words(WordKind.PLACE) == 0 || b.words(WordKind.PLACE) == 0)) {
      return GeographicScope.TERRITORY;
    }
    if (name.words(WordKind.BODY) != 0 || rareLetters == 0) {
      return GeographicScope.LOCAL;
    }
    if (name.size() > 1 || rareLetters < BRAND_LETTERS) {
      return GeographicScope.UNKNOWN;
    }
    GeographicScope ofCompound = Compounds.reach(name);
    if (ofCompound != null) {
      return ofCompound;
    }
    if (rareLetters >= COINED_LETTERS) {
      return GeographicScope.WIDE;
    }
    boolean brand = townWords == 0 && !name.has(Name.ORDINARY) && RareWords.isOnlyUse(name, pair);
    return brand ? GeographicScope.BRAND : GeographicScope.UNKNOWN;
  }
}
