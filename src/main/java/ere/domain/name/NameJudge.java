package ere.domain.name;

import static java.lang.Integer.bitCount;

import ere.domain.compare.PairContext;

/** Turns the alignment of two names into a level. Used once. */
final class NameJudge {
  /** Two companies hardly ever coin words of this length that are one slip apart. */
  private static final int COINED_LETTERS = 9;

  private final Name a;
  private final Name b;
  private final Alignment words;
  private final PairContext pair;

  /** The unpaired words that say something: all but a name's own acronym. */
  private final int extraA;

  private final int extraB;

  private NameJudge(Name a, Name b, PairContext pair) {
    this.a = a;
    this.b = b;
    this.pair = pair;
    this.words = new Alignment(a, b);
    this.extraA = words.restA & ~a.words(WordKind.ALIAS);
    this.extraB = words.restB & ~b.words(WordKind.ALIAS);
  }

  static NameLevel level(Name a, Name b, PairContext pair) {
    if (a.literal == b.literal && a.initial(0) == b.initial(0)) {
      return NameLevel.EQUAL;
    }
    // A fixed order of the two makes the level the same whichever came first.
    return (a.precedes(b) ? new NameJudge(a, b, pair) : new NameJudge(b, a, pair)).level();
  }

  private NameLevel level() {
    if (words.restA == a.all()) {
      return NameLevel.DIFFERENT;
    }
    int paired = a.all() & ~words.restA;
    boolean byAlias =
        (paired & ~a.words(WordKind.ALIAS)) == 0
            || (b.all() & ~words.restB & ~b.words(WordKind.ALIAS)) == 0;
    if ((extraA | extraB) == 0) {
      if (words.initialsA == 0) {
        return sameWords();
      }
      return words.initialsA == paired ? NameLevel.ACRONYM : NameLevel.PARTLY_INITIALS;
    }
    if (byAlias && (extraA == 0 || extraB == 0)) {
      return NameLevel.ACRONYM;
    }
    if (markersDiffer()) {
      return RareWords.among(a, paired & a.plain(), pair) == 0 && (paired & ~a.generic()) == 0
          ? NameLevel.COMMON_SHARED
          : NameLevel.MARKERS_DIFFER;
    }
    int telling = RareWords.among(a, paired & identifying(a), pair);
    return extraA == 0 || extraB == 0 ? contained(paired, telling) : overlapping(paired, telling);
  }

  private NameLevel sameWords() {
    // "Bardi" is the town, not its sports association; a university is not its foundation.
    boolean onlyTown = a.words(WordKind.PLACE) == a.all() && (a.forms == 0) != (b.forms == 0);
    boolean oneFoundation = oneIsFoundation();
    boolean hasOwner = a.words(WordKind.BODY) != 0 || (a.isBusiness() && b.isBusiness());
    if (kindsOfFormDiffer() || onlyTown || (oneFoundation && hasOwner)) {
      return NameLevel.OTHER_KIND;
    }
    // Mario and Maria Rossi may well trade from one house.
    if (words.feminine && (a.forms | b.forms) == 0 && a.size() > 1 && a.plain() == a.all()) {
      return NameLevel.WORD_REPLACED;
    }
    // "Silva & Costa" and "Costa & Silva" are two firms.
    boolean swapped =
        words.reordered
            && ((a.has(Name.JOINT) && bitCount(a.plain()) == 2) || a.words(WordKind.NUMBER) != 0);
    if ((words.doubtfulA & ~words.slippedA) != 0 || swapped) {
      return NameLevel.DOUBTFUL_SPELLING;
    }
    if (words.slippedA != 0 && !isSurelySlip()) {
      return formsDiffer() ? NameLevel.DOUBTFUL_SPELLING : NameLevel.SLIP;
    }
    if (formsDiffer() || oneFoundation) {
      return identifying(a) == 0 ? NameLevel.COMMON_DIFFER : NameLevel.OTHER_FORM;
    }
    // A registered name has one order: "Instal Elektro" and "Elektro Instal" may be two firms.
    boolean reordered = words.reordered || (words.moved && a.isBusiness() && b.isBusiness());
    if ((words.variedA | words.slippedA) != 0 || reordered) {
      return NameLevel.SPELLING;
    }
    return ((a.forms ^ b.forms) & ~LegalForm.ANY_COMPANY) == 0
        ? NameLevel.EQUAL
        : NameLevel.SAME_WORDS;
  }

  /** The Legion's branches in Stamford and Stafford share only words that every branch has. */
  private boolean isSurelySlip() {
    boolean coined =
        a.isBusiness()
            && b.isBusiness()
            && bitCount(words.slippedA) == 1
            && Math.min(a.letters(words.slippedA), b.letters(b.plain())) >= COINED_LETTERS;
    boolean company =
        (a.isBusiness() || b.isBusiness()) && !formsDiffer() && !a.has(Name.NEIGHBOURHOOD);
    return coined
        || (words.doubtfulA == 0
            && (company || RareWords.among(a, a.plain() & ~words.slippedA, pair) != 0));
  }

  /** All words of one name are in the other. */
  private NameLevel contained(int paired, int telling) {
    Name longer = extraA == 0 ? b : a;
    Name shorter = extraA == 0 ? a : b;
    int extra = extraA | extraB;
    boolean placed = (paired & a.words(WordKind.PLACE)) != 0;
    boolean named = (paired & (identifying(a) | a.words(WordKind.PLACE))) != 0;
    boolean sound = words.doubtfulA == 0 && words.initialsA == 0 && !kindsOfFormDiffer();
    boolean inTail = (extra & longer.head) == 0;
    if (addsPartners(longer, extra, inTail)) {
      return NameLevel.MARKER_ADDED;
    }
    if (sound && (telling != 0 || placed) && inTail && longer.has(Name.CLOSED_HEAD)) {
      return NameLevel.OFFICE;
    }
    boolean companies = a.isBusiness() && b.isBusiness();
    int markers = extra & markers(longer);
    if (shorter.isBusiness()
        ? markers != 0
        : (markers & longer.head) != 0 && (extra & longer.plain()) == 0) {
      return NameLevel.MARKER_ADDED;
    }
    // Where both name a place, more of it makes another place: Metz and Maizières-lès-Metz.
    if ((extra & ~longer.words(WordKind.PLACE)) == 0 && sound && !placed) {
      return telling != 0 && !companies && !formsDiffer() && !oneIsFoundation()
          ? NameLevel.OWN_TOWN
          : NameLevel.COMMON_ADDED;
    }
    if (kindsOfFormDiffer()
        || isDependentBody(longer, shorter, extra, telling)
        || isOtherUniversity(longer, extra)) {
      return named ? NameLevel.OTHER_KIND : NameLevel.COMMON_SHARED;
    }
    // A word or two after a dash makes a sister company; more is how a register describes the
    // trade.
    if (inTail && named && sound && (!companies || bitCount(extra) > 2)) {
      return NameLevel.FIRST_PART;
    }
    if (companies || (shorter.isBusiness() && (extra & 1) == 0)) {
      return telling == 0 ? NameLevel.COMMON_SHARED : NameLevel.COMPANY_ADDED;
    }
    if (telling == 0 && !(placed && bitCount(paired) > 1)) {
      return NameLevel.VAGUE_PART;
    }
    if ((extra & (identifying(longer) | longer.words(WordKind.PLACE))) == 0 && sound) {
      return NameLevel.COMMON_ADDED;
    }
    return bitCount(paired) > 1 ? NameLevel.TELLING_ADDED : NameLevel.TELLING_ADDED_TO_ONE;
  }

  /**
   * "Heron, Kestrel, Plover", "Consortium Heron - Kestrel" and "Heron AG Holding" are not Heron.
   */
  private static boolean addsPartners(Name longer, int extra, boolean inTail) {
    int markers = extra & longer.words(WordKind.MARKER);
    return inTail
        ? longer.has(Name.LIST) || (markers == extra && longer.has(Name.CLOSED_HEAD))
        : (markers & 1) != 0 && (extra & longer.head) == 1;
  }

  /** One word within the name tells a town's universities apart: "Technical", "State". */
  private boolean isOtherUniversity(Name longer, int extra) {
    return a.has(Name.UNIVERSITY)
        && b.has(Name.UNIVERSITY)
        && bitCount(extra) == 1
        && (extra & longer.head >>> 1) != 0;
  }

  /** "Library of the City of X" and "Water Board of the City of X" are not the city. */
  private static boolean isDependentBody(Name longer, Name shorter, int extra, int telling) {
    return shorter.words(WordKind.PLACE) == shorter.all()
        || (shorter.words(WordKind.BODY) != 0
            && ((extra & longer.head & longer.words(WordKind.BODY)) != 0
                || ((extra & (shorter.words(WordKind.PLACE) == 0 ? 1 : longer.head)) != 0
                    && telling == 0)));
  }

  /** Each name has words that the other lacks. */
  private NameLevel overlapping(int paired, int telling) {
    if ((telling | (paired & a.words(WordKind.PLACE))) != 0
        && a.has(Name.CLOSED_HEAD)
        && b.has(Name.CLOSED_HEAD)
        && (extraA & a.head) == 0
        && (extraB & b.head) == 0
        && words.doubtfulA == 0) {
      return NameLevel.TWO_OFFICES;
    }
    if ((telling & ~words.doubtfulA & ~words.initialsA) == 0) {
      return NameLevel.COMMON_SHARED;
    }
    // Two bodies with one agent or office after their names, and so with one address.
    if (a.has(Name.CLOSED_HEAD)
        && b.has(Name.CLOSED_HEAD)
        && (extraA & a.head) != 0
        && (extraB & b.head) != 0
        && (telling & ~a.head) != 0) {
      return NameLevel.SOME_SHARED;
    }
    boolean sameBrand = ((extraA | extraB) & 1) == 0 && bitCount(paired) == 1;
    if (sameBrand ? a.isBusiness() || b.isBusiness() : a.isBusiness() && b.isBusiness()) {
      return NameLevel.SISTER_COMPANIES;
    }
    int onlyA = bitCount(extraA & identifying(a));
    int onlyB = bitCount(extraB & identifying(b));
    // "Region of X" and "X Transport" share the place, and often the building.
    boolean ofPlace =
        (extraA == 1 && (a.words(WordKind.BODY) & 1) != 0)
            || (extraB == 1 && (b.words(WordKind.BODY) & 1) != 0);
    if (kindsOfFormDiffer()
        || ofPlace
        || ((extraA & a.words(WordKind.BODY)) != 0 && (extraB & b.words(WordKind.BODY)) != 0)) {
      return onlyA + onlyB == 0 ? NameLevel.OTHER_KIND : NameLevel.SOME_SHARED;
    }
    if (bitCount(extraA) == 1 && extraA == extraB) {
      return NameLevel.WORD_REPLACED;
    }
    if (onlyA + onlyB == 0) {
      return NameLevel.COMMON_DIFFER;
    }
    return Math.min(onlyA, onlyB) == 0 || bitCount(telling) > Math.min(onlyA, onlyB)
        ? NameLevel.MOST_SHARED
        : NameLevel.SOME_SHARED;
  }

  private boolean markersDiffer() {
    return ((extraA & markers(a)) != 0 && (extraB & markers(b)) != 0)
        || ((extraA & a.words(WordKind.LETTER)) != 0 && (extraB & b.words(WordKind.LETTER)) != 0);
  }

  private static int markers(Name name) {
    return name.words(WordKind.NUMBER) | name.words(WordKind.MARKER);
  }

  private static int identifying(Name name) {
    return name.plain() | name.words(WordKind.ALIAS) | name.words(WordKind.NUMBER);
  }

  private boolean oneIsFoundation() {
    return ((a.forms ^ b.forms) & LegalForm.FOUNDATION) != 0;
  }

  private boolean formsDiffer() {
    int formsA = a.forms & ~LegalForm.ANY_COMPANY;
    int formsB = b.forms & ~LegalForm.ANY_COMPANY;
    return formsA != 0 && formsB != 0 && (formsA & formsB) == 0;
  }

  /** A company may change its form, but does not become the foundation that bears its name. */
  private boolean kindsOfFormDiffer() {
    int nonProfit = LegalForm.ASSOCIATION | LegalForm.FOUNDATION;
    return formsDiffer() && ((a.forms | b.forms) & nonProfit) != 0;
  }
}
