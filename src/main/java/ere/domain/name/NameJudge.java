package ere.domain.name;

import static java.lang.Integer.bitCount;

import ere.domain.compare.PairContext;
import ere.domain.compare.Reach;

/** Turns the alignment of two names into a level. Used once. */
final class NameJudge {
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
    boolean inOrder = a.size() != b.size() ? a.size() < b.size() : a.literal < b.literal;
    return (inOrder ? new NameJudge(a, b, pair) : new NameJudge(b, a, pair)).level();
  }

  static Reach reach(Name a, Name b, PairContext pair) {
    if ((a.telling() | b.telling()) == 0 && !a.has(Name.NATIONAL)) {
      return Reach.VAGUE;
    }
    if ((a.isBusiness() || b.isBusiness()) && rare(a, a.plain(), pair) != 0) {
      return Reach.WIDE;
    }
    if ((a.words(WordKind.BODY) | b.words(WordKind.BODY)) != 0
        || ((a.forms | b.forms) & LegalForm.ASSOCIATION) != 0) {
      return a.has(Name.NATIONAL) ? Reach.UNKNOWN : Reach.LOCAL;
    }
    if (a.has(Name.NATIONAL)) {
      return Reach.WIDE;
    }
    return (a.plain() & b.plain()) == 0 && a.plain() == 0 ? Reach.LOCAL : Reach.UNKNOWN;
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
      return words.initialsA != 0 ? NameLevel.ACRONYM : sameWords();
    }
    if (byAlias && (extraA == 0 || extraB == 0)) {
      return NameLevel.ACRONYM;
    }
    if (markersDiffer()) {
      return rare(a, paired & a.plain(), pair) == 0 && (paired & ~a.generic()) == 0
          ? NameLevel.COMMON_SHARED
          : NameLevel.MARKERS_DIFFER;
    }
    int telling = rare(a, paired & identifying(a), pair);
    return extraA == 0 || extraB == 0 ? contained(paired, telling) : overlapping(paired, telling);
  }

  private NameLevel sameWords() {
    if (kindsOfFormDiffer()) {
      return NameLevel.OTHER_KIND;
    }
    // "Silva & Costa" and "Costa & Silva" are two firms.
    boolean swapped = words.reordered && (a.has(Name.JOINT) || a.words(WordKind.NUMBER) != 0);
    if (words.doubtfulA != 0 || swapped) {
      return NameLevel.DOUBTFUL_SPELLING;
    }
    if (formsDiffer()) {
      return identifying(a) == 0 ? NameLevel.COMMON_DIFFER : NameLevel.OTHER_FORM;
    }
    if (words.variedA != 0) {
      return NameLevel.SPELLING;
    }
    return a.forms == b.forms && !words.reordered ? NameLevel.EQUAL : NameLevel.SAME_WORDS;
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
    if (sound && named && inTail && longer.has(Name.CLOSED_HEAD)) {
      return NameLevel.OFFICE;
    }
    if ((extra & markers(longer)) != 0) {
      return NameLevel.MARKER_ADDED;
    }
    if ((extra & ~longer.words(WordKind.PLACE)) == 0 && sound) {
      return telling != 0 ? NameLevel.OWN_TOWN : NameLevel.COMMON_ADDED;
    }
    if (kindsOfFormDiffer()
        || ((extra & longer.words(WordKind.BODY)) != 0 && shorter.words(WordKind.BODY) != 0)) {
      return named ? NameLevel.OTHER_KIND : NameLevel.COMMON_SHARED;
    }
    if (inTail && named && sound) {
      return NameLevel.FIRST_PART;
    }
    if (a.isBusiness() && b.isBusiness()) {
      return telling == 0 ? NameLevel.COMMON_SHARED : NameLevel.COMPANY_ADDED;
    }
    if (telling == 0 && !(placed && bitCount(paired) > 1)) {
      return NameLevel.VAGUE_PART;
    }
    if ((extra & identifying(longer)) == 0 && sound) {
      return NameLevel.COMMON_ADDED;
    }
    return bitCount(paired) > 1 ? NameLevel.TELLING_ADDED : NameLevel.TELLING_ADDED_TO_ONE;
  }

  /** Each name has words that the other lacks. */
  private NameLevel overlapping(int paired, int telling) {
    boolean named = (paired & (identifying(a) | a.words(WordKind.PLACE))) != 0;
    if (named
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
    if (a.isBusiness() && b.isBusiness()) {
      return NameLevel.SISTER_COMPANIES;
    }
    int onlyA = bitCount(extraA & identifying(a));
    int onlyB = bitCount(extraB & identifying(b));
    if (kindsOfFormDiffer()
        || ((extraA & a.words(WordKind.BODY)) != 0 && (extraB & b.words(WordKind.BODY)) != 0)) {
      return onlyA + onlyB == 0 ? NameLevel.OTHER_KIND : NameLevel.SOME_SHARED;
    }
    if (onlyA + onlyB == 0) {
      return NameLevel.COMMON_DIFFER;
    }
    return Math.min(onlyA, onlyB) == 0 || bitCount(telling) > Math.max(onlyA, onlyB)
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

  /** Those of the words that few earlier mentions of the country hold. */
  private static int rare(Name name, int words, PairContext pair) {
    int rare = 0;
    for (int rest = words; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      int count = pair.count(name.keys[word]);
      if (count <= 40 || count <= 40 + pair.profiles() / 500) {
        rare |= 1 << word;
      }
    }
    return rare;
  }
}
