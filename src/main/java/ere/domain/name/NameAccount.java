package ere.domain.name;

import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.compare.Findings;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.NameAgreement.Reach;
import ere.domain.name.Alignment.Pair;
import java.util.List;

/** Accounts for every word of two names: it is paired, or it is left over. Used once. */
@SuppressWarnings("EnumOrdinal") // a name's level is its position in the enum
final class NameAccount {
  /** So short a name is an acronym, which stands for something else in the next town. */
  private static final int ACRONYM_LETTERS = 4;

  /** So long a word is two ordinary ones, as "Trachtenkapelle". */
  private static final int COMPOUND_LETTERS = 13;

  private static final int LONG_NAME_WORDS = 4;

  /** Words of so many bits together are in one name of 30,000 at most. */
  private static final int TELLING_BITS = 15;

  private final Alignment words;
  private final Side a;
  private final Side b;
  private final Addressee to;
  private final Findings findings = new Findings(8);

  /**
   * Whom the findings are about.
   *
   * @param comparison its position among all
   * @param aIsLater whether the alignment's first name is the incoming mention's
   * @param earlier the position of the stored mention's name among its names
   */
  record Addressee(int comparison, boolean aIsLater, int earlier, int later) {}

  private NameAccount(Alignment words, Addressee to) {
    this.words = words;
    this.to = to;
    a = Side.of(words.a, words.restA, words.b);
    b = Side.of(words.b, words.restB, words.a);
  }

  static NameMatch of(Alignment words, Addressee to) {
    return words.pairs.isEmpty() ? NameMatch.DIFFERENT : new NameAccount(words, to).match();
  }

  private NameMatch match() {
    notePairs();
    noteLeftOver(a, true);
    noteLeftOver(b, false);
    if ((a.left() | b.left()) != 0 && sharedBits() < TELLING_BITS) {
      note(NameScale.LITTLE_SHARED, 0, 0);
    }
    noteForms();
    noteOrder();
    NameLevel conflict = Conflicts.of(words, a, b);
    NameLevel level = conflict == null ? levelWithoutConflict() : conflict;
    return new NameMatch(
        level.ordinal(), findings, new NameAgreement(level.extent, reach(), areRelated(level)));
  }

  private NameLevel levelWithoutConflict() {
    if ((a.leftInName() | b.leftInName()) != 0) {
      return NameLevel.MORE_WORDS;
    } else if (a.left() != 0 && b.left() != 0) {
      return NameLevel.MORE_AFTER_BOTH;
    }
    if ((a.left() | b.left()) == 0) {
      return NameLevel.SAME;
    }
    return (a.left() == 0 ? b : a).leavesOnlyATail()
        ? NameLevel.OFFICE_ADDED
        : NameLevel.MORE_AFTER;
  }

  private void notePairs() {
    List<Pair> pairs = words.pairs;
    int[] bits = words.bitsOfPairs();
    boolean exactAndRare = false;
    boolean inexact = false;
    for (int i = 0; i < bits.length; i++) {
      Pair pair = pairs.get(i);
      if (pair.how() != Pairing.EQUAL) {
        note(NameScale.of(pair.how()), pair.inA(), pair.inB());
      }
      if (!pair.how().isAcronym()) {
        note(NameScale.shared(bits, i), pair.inA(), pair.inB());
        inexact |= pair.how().isInexact();
        exactAndRare |= !pair.how().isInexact() && bits[i] >= Name.RARE_BITS;
      }
    }
    if (inexact && !exactAndRare) {
      note(NameScale.UNSUPPORTED, 0, 0);
    }
    if (words.isTranslated() && (words.a.isBusiness() || words.b.isBusiness())) {
      note(NameScale.COMPANY_TRANSLATED, 0, 0);
    }
    if (!words.areCompanies()
        && bits.length == 1
        && (a.paired() & ~a.name().words(WordKind.BODY)) == 0) {
      note(NameScale.ONLY_A_KIND, 0, 0);
    } else if (sharesOnlyAFewLetters() && words.a.literal != words.b.literal) {
      note(NameScale.ONLY_A_FEW_LETTERS, 0, 0);
    }
  }

  /** The rarity of all shared words together, but the town's. */
  private int sharedBits() {
    int bits = 0;
    for (Pair pair : words.pairs) {
      bits += words.isOfATown(pair) ? 0 : words.bits(pair);
    }
    return bits;
  }

  private boolean sharesOnlyAFewLetters() {
    Pair first = words.pairs.get(0);
    return words.pairs.size() == 1
        && (first.how() == Pairing.STATED_ACRONYM || !first.how().isAcronym())
        && Math.min(words.a.letters(first.inA()), words.b.letters(first.inB())) <= ACRONYM_LETTERS;
  }

  private void noteLeftOver(Side side, boolean isA) {
    if (side.rest() == 0) {
      return;
    }
    Name name = side.name();

    boolean cutOff = words.isCutOff(!isA);
    for (int rest = side.rest(); rest != 0; rest &= rest - 1) {
      int word = numberOfTrailingZeros(rest);
      int level =
          (side.left() >>> word & 1) != 0
              ? NameScale.of(Leftover.of(side, word, cutOff))
              : ofAside(name.kind(word));
      note(level, isA ? 1 << word : 0, isA ? 0 : 1 << word);
    }
    if (side.leftInName() != 0) {
      if (side.other().isBusiness()) {
        note(NameScale.ADDED_TO_COMPANY, 0, 0);
      }
      if (name.isBusiness()) {
        note(NameScale.ADDED_IN_COMPANY, 0, 0);
      }
      if (side.shares(WordKind.BODY) || (side.paired() & name.institutions()) != 0) {
        note(NameScale.ADDED_TO_BODY, 0, 0);
      }
    }
  }

  private static int ofAside(WordKind kind) {
    return switch (kind) {
      case ALIAS -> NameScale.OWN_ACRONYM;
      case CODE -> NameScale.CODE;
      case PLACE -> NameScale.SHARED_TOWN;
      default -> NameScale.FILLER;
    };
  }

  private void noteForms() {
    int formA = words.a.forms & ~LegalForm.ANY_COMPANY;
    int formB = words.b.forms & ~LegalForm.ANY_COMPANY;
    long inA = words.a.forms == 0 ? 0 : Name.FORM;
    long inB = words.b.forms == 0 ? 0 : Name.FORM;
    if ((formA & formB) != 0 || (inA != 0 && words.a.forms == words.b.forms)) {
      note(NameScale.SAME_FORM, inA, inB);
    } else if (formA != 0 && formB != 0) {
      note(NameScale.OTHER_FORMS, inA, inB);
    } else if ((inA | inB) != 0) {
      boolean telling = a.tellsItsKindAlone() || b.tellsItsKindAlone();
      note(telling ? NameScale.ONE_TELLING_FORM : NameScale.ONE_FORM, inA, inB);
    }
  }

  /** Each language has its own prepositions, and its own place for a word such as "university". */
  private void noteOrder() {
    if (words.isReordered(name -> name.generic() | name.asides())) {
      note(NameScale.RARE_MOVED, 0, 0);
    } else if (!words.isTranslated() && words.isReordered(Name::asides)) {
      note(NameScale.COMMON_MOVED, 0, 0);
    }
    if (!words.isTranslated() && words.differInPrepositions()) {
      note(NameScale.OTHER_PREPOSITIONS, 0, 0);
    }
  }

  private void note(int level, long inA, long inB) {
    findings.add(
        to.comparison,
        level,
        NameComparison.in(to.earlier, to.aIsLater ? inB : inA),
        NameComparison.in(to.later, to.aIsLater ? inA : inB));
  }

  /** Going by what the names share, so that a word added to one cannot widen it. */
  private Reach reach() {
    Name name = words.a;
    int forms = name.forms | words.b.forms;
    BodyReach body =
        name.reach(a.paired() & name.head).and(words.b.reach(b.paired() & words.b.head));
    boolean wide = body == BodyReach.REGIONAL || body == BodyReach.NATIONAL;
    if (body == BodyReach.NEIGHBOURHOOD) {
      return Reach.NEIGHBOURHOOD;
    } else if (body == BodyReach.LOCAL) {
      return reachOfLocalBody();
    } else if (body == BodyReach.TERRITORY) {
      return Reach.TERRITORY;
    } else if ((forms & (LegalForm.SOLE_TRADER | LegalForm.ASSOCIATION)) != 0
        || (!words.isTranslated() && words.isReordered(Name::fillers))) {
      return Reach.TOWN;
    } else if ((name.forms & LegalForm.REGISTERED) != 0
        && (words.b.forms & LegalForm.REGISTERED) != 0) {
      boolean large =
          (name.forms & words.b.forms & LegalForm.JOINT_STOCK) != 0
              && (a.paired() & ~name.generic()) != 0;
      boolean own = large || wide || name.has(Name.PROTECTED) || isCoined();
      return own ? Reach.COMPANY : Reach.TOWN;
    } else if (wide) {
      return Reach.WIDE;
    } else if (!isCoined() || (forms & LegalForm.LOCAL) != 0) {
      return Reach.TOWN;
    } else if (words.pairs.size() >= LONG_NAME_WORDS) {
      return Reach.LONG_NAME;
    }
    int letters = name.letters(a.paired());
    return words.pairs.size() == 1 && letters > ACRONYM_LETTERS && letters < COMPOUND_LETTERS
        ? Reach.BRAND
        : Reach.TOWN;
  }

  /** One that is named after the other mention's town has an office outside it. */
  private Reach reachOfLocalBody() {
    if (a.shares(WordKind.PLACE) != b.shares(WordKind.PLACE)) {
      return Reach.TERRITORY;
    }
    return a.shares(WordKind.PLACE) ? Reach.OWN_TOWN : Reach.TOWN;
  }

  /** Where few names are counted, any word may be an ordinary one that the counts lack. */
  private boolean isCoined() {
    return words.a.has(Name.WELL_COUNTED) && words.rarest() >= Name.COINED_BITS;
  }

  /** Whether they have enough in common for a shared registration number to be believed. */
  private boolean areRelated(NameLevel level) {
    boolean related = level.compareTo(NameLevel.NEAR_NAMESAKE) <= 0;
    for (int i = 0; !related && level != NameLevel.MARKERS_DIFFER && i < words.pairs.size(); i++) {
      Pair pair = words.pairs.get(i);
      related = !words.isOfATown(pair) && words.bits(pair) >= Name.RARE_BITS - 1;
    }
    return related;
  }
}
