package ere.domain.name;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.compare.PairContext;
import ere.domain.encoding.Longs;
import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import ere.domain.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Two names, aligned and measured. It draws no conclusion: {@link Measure} says what each is. */
@SuppressWarnings("EnumOrdinal") // grades are measured as their positions
final class NamePair {
  /** A word of so many bits is held by one name in 2,000 at most. */
  static final int RARE_BITS = 11;

  /** Names that share less than this of their words, and of their letters, are not measured. */
  private static final int MIN_PERCENT = 34;

  /** A word of so many bits is taken for a coined one, and not for a word of the language. */
  static final int COINED_BITS = 12;

  /** So short a name is an acronym, which stands for something else in the next town. */
  private static final int ACRONYM_LETTERS = 4;

  private static final int SURE_SLIP_LETTERS = 12;

  final Alignment words;

  /** The side of {@link Alignment#a}, whose words the alignment's sets hold. */
  final Side first;

  /** In either order until the pair is {@link #measure measured}. */
  Side shorter;

  Side longer;
  final Measurements measured = new Measurements();

  private final PairContext store;
  private boolean isMeasured;

  private NamePair(Alignment words, PairContext store) {
    this.words = words;
    this.store = store;
    first = new Side(words.a, words.restA);
    shorter = first;
    longer = new Side(words.b, words.restB);
    measured.set(Measure.TWO_LANGUAGES, (words.a.languages & words.b.languages) == 0);
    measured.set(Measure.PROPER_LEFT, count(shorter.leavesProper(), longer.leavesProper()));
  }

  /**
   * Takes the measurements that need the store's counts, and most others. Half of all pairs are in
   * plain conflict, and are never asked for them.
   */
  NamePair measure() {
    if (!isMeasured) {
      isMeasured = true;
      weighSides();
      measureShared();
      measureLeftOver();
      measurePositions();
      measureSpelling();
      measureKinds();
    }
    return this;
  }

  private void weighSides() {
    long keyA = words.a.wholeKey();
    long keyB = words.b.wholeKey();
    Longs wanted = new Longs(2 + words.a.size() + words.b.size());
    wanted.add(keyA);
    wanted.add(keyB);
    NameKeys.addCounted(words.a, wanted);
    NameKeys.addCounted(words.b, wanted);
    wanted.lendTo(store::prefetch);
    int own = store.count(keyA) + (keyA == keyB ? 0 : store.count(keyB));
    Side second = longer;
    first.weigh(own, store);
    second.weigh(own, store);
    if (first.bits(first.left) > second.bits(second.left)) {
      shorter = second;
      longer = first;
    }
  }

  /** Null for names that have too little in common to be worth measuring, as most pairs have. */
  static @Nullable NamePair of(Name one, Name other, PairContext store) {
    // A fixed order of the two makes the result the same whichever came first.
    Name a = one.precedes(other) ? one : other;
    Name b = one.precedes(other) ? other : one;
    Alignment words = new Alignment(a, b);
    Acronyms.Fit acronym = Acronyms.fit(words);
    if (acronym == Acronyms.Fit.NONE
        && !isMuchOf(a, words.restA)
        && !isMuchOf(b, words.restB)
        && a.likeness(b) < (a.size() <= 2 && a.size() == b.size() ? 1 : MIN_PERCENT)) {
      return null;
    }
    int acronymLetters = acronym == Acronyms.Fit.NONE ? 0 : a.length(0);
    words.pairTheRest();
    if (words.pairedA() == 0 && acronym == Acronyms.Fit.NONE && a.likeness(b) < 2 * MIN_PERCENT) {
      return null;
    }
    NamePair pair = new NamePair(words, store);
    pair.measured.set(Measure.ACRONYM_FIT, acronym.ordinal());
    pair.measured.set(Measure.ACRONYM_LETTERS, acronymLetters);

    return pair;
  }

  private static boolean isMuchOf(Name name, int rest) {
    int paired = 0;
    int all = 0;
    for (int word = 0; word < name.size(); word++) {
      all += name.rarity(word);
      paired += (rest >>> word & 1) == 0 ? name.rarity(word) : 0;
    }
    return 100 * paired >= MIN_PERCENT * all;
  }

  private void measureShared() {
    int exact = words.paired(Pairing.EQUAL) | words.paired(Pairing.TRANSLATION);
    measured.set(
        Measure.SHARED_BITS, Math.min(shorter.bits(shorter.paired), longer.bits(longer.paired)));
    measured.set(Measure.SHARED_WORDS, Math.min(bitCount(shorter.paired), bitCount(longer.paired)));
    measured.set(Measure.RAREST_SHARED, Math.min(rarestShared(shorter), rarestShared(longer)));
    measured.set(Measure.EXACT_BITS, first.bits(exact & ~first.name.words(WordKind.PLACE)));
    measured.set(Measure.PROPER_BITS, first.bits(first.paired & first.name.proper()));
    measured.set(Measure.SHORTER_SHARE, shorter.percentPaired());
    measured.set(Measure.LONGER_SHARE, longer.percentPaired());
    measured.set(Measure.SHORTER_LETTERS, Math.min(words.a.text.length, words.b.text.length));
  }

  private static int rarestShared(Side side) {
    return side.rarest(side.paired);
  }

  /** Whether they share a word that is neither common nor their town. */
  boolean sharesOwnWord() {
    measure();
    int own = first.paired & ~first.name.words(WordKind.PLACE) & ~words.paired(Pairing.INITIALS);
    return first.rarest(own) >= RARE_BITS - 1;
  }

  /** Whether one word stands where the other name has another, and all else is shared. */
  boolean replacesOneWord() {
    return bitCount(shorter.left) == 1
        && bitCount(longer.left) == 1
        && bitCount(shorter.paired & (shorter.left - 1))
            == bitCount(longer.paired & (longer.left - 1));
  }

  /**
   * Whether two companies' names are equal up to their form, and one goes on, but not to other
   * owners.
   */
  boolean sharesRegisteredName() {
    Name a = words.a;
    Name b = words.b;
    return a.isBusiness()
        && a.forms == b.forms
        && longer.left != 0
        && (a.head & ~words.paired(Pairing.EQUAL)) == 0
        && (b.head & words.restB) == 0
        && longer.hasOffice()
        && (shorter.left == 0 || (shorter.hasOffice() && leaving(WordKind.PERSONAL) == 0))
        && !words.isReordered(a.head);
  }

  private void measureLeftOver() {
    measured.set(Measure.SHORTER_WORDS_LEFT, bitCount(shorter.left));
    measured.set(Measure.LONGER_WORDS_LEFT, bitCount(longer.left));
    measured.set(Measure.SHORTER_BITS_LEFT, shorter.bits(shorter.left));
    measured.set(Measure.LONGER_BITS_LEFT, longer.bits(longer.left));
    measured.set(
        Measure.RAREST_LEFT, Math.max(shorter.rarest(shorter.left), longer.rarest(longer.left)));
    measured.set(Measure.TOWN_LEFT, leaving(WordKind.PLACE));
    measured.set(Measure.ALIASES_LEFT, leaving(WordKind.ALIAS));
    measured.set(Measure.HALF_WORD_LEFT, (shorter.halfWordsLeft() | longer.halfWordsLeft()) != 0);
    measured.set(Measure.UNIT_LEFT, leaving(WordKind.UNIT) > 0);
    measured.set(Measure.CODE_LEFT, leaving(WordKind.CODE));
    measured.set(
        Measure.NUMBER_LEFT,
        ((shorter.left & shorter.name.markers()) | (longer.left & longer.name.markers())) != 0);
    measured.set(Measure.PERSON_LEFT, leaving(WordKind.PERSONAL) > 0);
    measured.set(Measure.BODIES_LEFT, leaving(WordKind.BODY));
    measured.set(Measure.LISTED_LEFT, count(shorter.leavesListed(), longer.leavesListed()));
  }

  /** How many of the two names leave a word of this kind over. */
  int leaving(WordKind kind) {
    return count(shorter.leaves(kind), longer.leaves(kind));
  }

  private void measurePositions() {
    int before = bitCount(shorter.leftBeforePaired()) + bitCount(longer.leftBeforePaired());
    int first = numberOfTrailingZeros(words.pairedA());
    measured.set(
        Measure.FIRST_WORDS_PAIR,
        before == 0
            && words.pairedA() != 0
            && words.partners[first] == numberOfTrailingZeros(~words.restB));
    measured.set(Measure.LEFT_BEFORE, before);
    measured.set(
        Measure.LEFT_WITHIN,
        bitCount(shorter.leftWithinPaired()) + bitCount(longer.leftWithinPaired()));
    measured.set(
        Measure.HEAD_BITS_LEFT,
        shorter.bits(shorter.left & shorter.name.head)
            + longer.bits(longer.left & longer.name.head));
    measured.set(
        Measure.MIXED_BITS_LEFT,
        shorter.bits(shorter.leftBesidePaired()) + longer.bits(longer.leftBesidePaired()));
    measured.set(Measure.OFFICES, count(shorter.hasOffice(), longer.hasOffice()));
    measured.set(Measure.SHARED_IN_TAIL, shorter.sharesOnlyItsTail() || longer.sharesOnlyItsTail());
    byte[] a = words.a.text;
    byte[] b = words.b.text;
    measured.set(
        Measure.CUT_OFF,
        Spelling.commonPrefix(a, 0, a.length, b, 0, b.length) == Math.min(a.length, b.length));
  }

  private void measureSpelling() {
    Name a = words.a;
    Name b = words.b;
    int doubt = 0;
    int inexact = words.paired(Pairing.SLIP) | words.paired(Pairing.ENDING);
    for (int rest = inexact; rest != 0; rest &= rest - 1) {
      int i = numberOfTrailingZeros(rest);
      int j = words.partners[i];
      // A slip in a common word is no other word; one in a short proper name may well be.
      if (((a.generic() >>> i | b.generic() >>> j) & 1) == 0) {
        doubt =
            Math.max(doubt, Math.max(1, SURE_SLIP_LETTERS - Math.min(a.length(i), b.length(j))));
      }
    }
    measured.set(Measure.LIKENESS, a.likeness(b));
    measured.set(Measure.SLIPS, bitCount(words.paired(Pairing.SLIP)));
    measured.set(Measure.SLIP_DOUBT, doubt);
    measured.set(Measure.OTHER_ENDINGS, bitCount(words.paired(Pairing.ENDING)));
    measured.set(Measure.ABBREVIATIONS, bitCount(words.paired(Pairing.ABBREVIATION)));
    measured.set(Measure.TRANSLATIONS, bitCount(words.paired(Pairing.TRANSLATION)));
    measured.set(Measure.AS_INITIALS, words.asInitials);
    boolean twoLanguages = measured.get(Measure.TWO_LANGUAGES) > 0;
    int proper = a.proper();
    // Each language has its own place for a word such as "university".
    boolean commonMoved = !twoLanguages && words.isReordered(~a.asides());
    int order = words.isReordered(proper) ? 2 : commonMoved ? 1 : 0;
    boolean partners = a.has(Name.JOINT) && b.has(Name.JOINT) && bitCount(proper) == 2;
    measured.set(Measure.REORDERED, order == 2 && partners ? 3 : order);
    measured.set(
        Measure.PARTICLES_DIFFER,
        !twoLanguages && a.particles != b.particles && a.particles != 0 && b.particles != 0);
  }

  private void measureKinds() {
    Name a = shorter.name;
    Name b = longer.name;
    int formA = a.forms & ~LegalForm.ANY_COMPANY;
    int formB = b.forms & ~LegalForm.ANY_COMPANY;
    int both = (formA & formB) == 0 ? 0 : 4;
    measured.set(Measure.FORMS, formA == 0 ? (formB == 0 ? 1 : 3) : formB == 0 ? 2 : both);
    int companies = count(a.isBusiness(), b.isBusiness());
    measured.set(Measure.COMPANIES, companies);
    measured.set(Measure.FORM_REACH, LegalForm.reach(formA | formB));
    measured.set(Measure.BODY_REACH, a.reach.ordinal());
    measured.set(Measure.PROTECTED, companies > 0 && a.has(Name.PROTECTED));
    measured.set(Measure.PERSONAL, (shorter.paired & a.words(WordKind.PERSONAL)) != 0);
    measured.set(Measure.ORDINARY, a.has(Name.ORDINARY) || b.has(Name.ORDINARY));
    measured.set(
        Measure.NAMED_AFTER_TOWN,
        count(a.words(WordKind.PLACE) != 0, b.words(WordKind.PLACE) != 0));
    measured.set(Measure.HAS_NAMESAKES, hasNamesakes(a));
  }

  private boolean hasNamesakes(Name name) {
    if (name.reach == BodyReach.NEIGHBOURHOOD || measured.get(Measure.FORM_REACH) == 0) {
      return true;
    }
    if (shorter.leavesItsTown() || longer.leavesItsTown()) {
      return true;
    }
    if (name.has(Name.CHAPTER) || longer.name.has(Name.CHAPTER)) {
      return true;
    }
    if (name.reach == BodyReach.LOCAL) {
      return name.size() < 3 || measured.get(Measure.NAMED_AFTER_TOWN) != 1;
    }
    if (name.reach != BodyReach.NONE) {
      return false;
    }
    int form = measured.get(Measure.FORM_REACH);
    // With no company's form, two or three words are as likely a person's or a club's name.
    boolean informal =
        form < LegalForm.REGISTERED_REACH
            && (name.size() > 1 || name.forms != 0 || name.has(Name.ORDINARY))
            && name.size() <= 3
            && name.words(WordKind.ALIAS) == 0
            && longer.left == 0;
    boolean common =
        measured.get(Measure.PROTECTED) == 0
            && shorter.rarest(shorter.paired) < COINED_BITS
            && (name.size() > 1 || name.kind(0) != WordKind.PLAIN);
    boolean acronym = (name.forms | longer.name.forms) == 0 && name.text.length <= ACRONYM_LETTERS;
    boolean trade = name.has(Name.UNCOINED) && name.isBusiness() && longer.left == 0;
    return informal || common || acronym || trade;
  }

  private static int count(boolean one, boolean other) {
    return (one ? 1 : 0) + (other ? 1 : 0);
  }
}
