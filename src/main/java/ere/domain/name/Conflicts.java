package ere.domain.name;

import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.measure.Measure;
import ere.domain.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The differences that keep two names apart however much else they share. They are rules because
 * labelled data holds too few such pairs to teach them.
 */
final class Conflicts {
  private static final int NON_PROFIT = LegalForm.ASSOCIATION | LegalForm.FOUNDATION;

  private Conflicts() {}

  /** Those that hold whichever name is the shorter come first, and need no measuring. */
  static @Nullable NameLevel of(NamePair pair) {
    Side shorter = pair.shorter;
    Side longer = pair.longer;
    if (pair.measured.get(Measure.ACRONYM_FIT) > 0) {
      return null;
    }
    if (markersDiffer(shorter, longer) || replacesMarker(pair)) {
      return NameLevel.MARKERS_DIFFER;
    }
    if (areSisters(shorter, longer)) {
      return NameLevel.SISTERS;
    }
    boolean oneLanguage = pair.measured.get(Measure.TWO_LANGUAGES) == 0;
    if ((oneLanguage && replacesProperName(pair)) || areNamedAfterTwoTowns(shorter, longer)) {
      return NameLevel.OTHER_NAME;
    }
    return ofMeasured(pair.measure());
  }

  private static @Nullable NameLevel ofMeasured(NamePair pair) {
    Side shorter = pair.shorter;
    Side longer = pair.longer;
    if (addsMarker(shorter, longer) || addsMarker(longer, shorter)) {
      return NameLevel.MARKER_ADDED;
    }
    if (reversesSense(pair)) {
      return NameLevel.OTHER_SENSE;
    }
    if (namesAsAgent(longer)
        || areTwoKindsOfBody(shorter, longer)
        || areTwoKindsOfBody(longer, shorter)
        || isSubsidiary(longer, shorter)
        || isOtherKind(shorter, longer)
        || isOtherKind(longer, shorter)) {
      return NameLevel.OTHER_KIND;
    }
    boolean namesake =
        (differInPersonOrTown(pair.words) && longer.left == 0)
            || shareOnlyALookAlike(pair)
            || swapsSurnames(pair)
            || namesOtherArea(longer, shorter)
            || namesLargerPlace(shorter, longer)
            || namesLargerPlace(longer, shorter);
    return namesake ? NameLevel.NEAR_NAMESAKE : null;
  }

  /** "Fund XXVI" and "Fund XXVII", "Klinikum Nord" and "Klinikum Süd", "A. Vogt" and "B. Vogt". */
  private static boolean markersDiffer(Side a, Side b) {
    return tellsApart(a) && tellsApart(b);
  }

  /** "Comissão do Norte" and "Comissão do Centro". */
  private static boolean replacesMarker(NamePair pair) {
    return pair.replacesOneWord()
        && pair.measured.get(Measure.TWO_LANGUAGES) == 0
        && (leavesMarker(pair.shorter) || leavesMarker(pair.longer));
  }

  private static boolean leavesMarker(Side side) {
    return (side.left & side.name.head & side.name.words(WordKind.MARKER)) != 0;
  }

  private static boolean tellsApart(Side side) {
    return (side.leftInName() & (side.name.markers() | side.name.words(WordKind.LETTER))) != 0;
  }

  /** "Heron Cargo GmbH" and "Heron Optik GmbH": each registered name has a word of its own. */
  private static boolean areSisters(Side a, Side b) {
    return a.name.isBusiness()
        && b.name.isBusiness()
        && (a.left & a.name.head) != 0
        && (b.left & b.name.head) != 0;
  }

  /** "Hospital de Braga" and "Hospital de Vila Franca": what each leaves says which body it is. */
  private static boolean replacesProperName(NamePair pair) {
    return pair.measured.get(Measure.PROPER_LEFT) == 2
        || (pair.replacesOneWord() && isProperName(pair.shorter) && isProperName(pair.longer));
  }

  private static boolean isProperName(Side side) {
    return (side.leftInName() & ~side.name.generic()) != 0;
  }

  /** "Elektro Celje" in Celje, and "Elektro Koper" in Koper. */
  private static boolean areNamedAfterTwoTowns(Side a, Side b) {
    return a.name.town != b.name.town && a.leavesItsTown() && b.leavesItsTown();
  }

  /**
   * "Devon Scout Council" is not "Devon Council", nor is a university's hospital the university.
   */
  private static boolean areTwoKindsOfBody(Side side, Side other) {
    BodyReach reach = side.name.reach;
    boolean narrower =
        reach == BodyReach.NEIGHBOURHOOD
            ? other.name.reach != reach
            : reach == BodyReach.LOCAL && other.name.reach == BodyReach.REGIONAL;
    return narrower
        && (side.left & side.name.head & side.name.words(WordKind.BODY)) != 0
        && (other.name.head & other.name.words(WordKind.BODY)) != 0;
  }

  /** "Ayuntamiento de Haro" and "Ayuntamiento de Casas de Haro", unless they give one town. */
  private static boolean namesOtherArea(Side side, Side other) {
    Name name = side.name;
    return name.has(Name.GOVERNS_AREA)
        && other.name.has(Name.GOVERNS_AREA)
        && (name.town == 0 || name.town != other.name.town)
        && (side.leftBesidePaired() & name.head & name.proper()) != 0;
  }

  /** "Ana Vidal Roca" and "Ana Roca Vidal" are two people, unlike "Vidal Roca, Ana". */
  private static boolean swapsSurnames(NamePair pair) {
    Name a = pair.words.a;
    return mayBeAPerson(a)
        && mayBeAPerson(pair.words.b)
        && a.kind(0) == WordKind.PERSONAL
        && pair.measured.get(Measure.FIRST_WORDS_PAIR) > 0
        && pair.measured.get(Measure.REORDERED) > 0;
  }

  /** "Heron Holding", "Friends of Heron", "Heron II" and "Heron, Kestrel, Plover" are not Heron. */
  private static boolean addsMarker(Side side, Side other) {
    Name name = side.name;
    int affiliates = name.words(WordKind.AFFILIATE);
    boolean alone = (side.left & ~name.markers()) == 0;
    return (side.leftInName() & affiliates) != 0
        || (side.left != 0 && (side.left & ~affiliates) == 0)
        || ((side.left & name.head & name.markers()) != 0 && alone && other.left == 0)
        || (name.has(Name.LIST) && side.left != 0 && (side.left & name.head) == 0);
  }

  /**
   * A company's foundation, a college's trading company, a town's sports association or library.
   */
  private static boolean isOtherKind(Side side, Side other) {
    Name name = side.name;
    Name owner = other.name;
    int own = name.forms & ~owner.forms & ~LegalForm.ANY_COMPANY;
    boolean isBody = (other.paired & owner.words(WordKind.BODY)) != 0;
    if ((side.halfWordsLeft() & name.words(WordKind.BODY) & name.head) != 0 && isBody) {
      return true;
    }
    if (own == 0) {
      return false;
    }
    if (owner.words(WordKind.PLACE) == owner.all() && owner.forms == 0) {
      return true;
    }
    if ((own & NON_PROFIT) != 0) {
      boolean trades = owner.isBusiness() || (owner.forms & LegalForm.COOPERATIVE) != 0;
      boolean supports = other.left == 0 && (isBody || (side.left & name.head) != 0);
      return (owner.isBusiness() && (owner.forms & NON_PROFIT) == 0)
          || ((own & LegalForm.FOUNDATION) != 0 && (trades || supports));
    }
    return name.isBusiness()
        && !owner.isBusiness()
        && (isBody || (owner.forms & NON_PROFIT) != 0)
        && (side.left & name.head) != 0;
  }

  /** "Ville de Metz" in Metz, and "Ville de Maizières-lès-Metz" in Maizières-lès-Metz. */
  private static boolean namesLargerPlace(Side side, Side other) {
    int town = side.name.words(WordKind.PLACE) & side.name.head;
    return side.name.town != other.name.town
        && (side.rest & town) != 0
        && (side.paired & town) != 0
        && (other.paired & other.name.words(WordKind.PLACE)) != 0;
  }

  /** Of equal names: Habo and Håbo are two municipalities, if the mentions are in two towns. */
  static boolean differByAccent(Name a, Name b) {
    if (a.reach != BodyReach.TERRITORY || a.town == 0 || b.town == 0 || a.town == b.town) {
      return false;
    }
    int last = Math.min(a.size(), b.size()) - 1;
    return a.is(0, Name.RESPELLED) != b.is(0, Name.RESPELLED)
        || a.is(last, Name.RESPELLED) != b.is(last, Name.RESPELLED);
  }

  /** "Christian Vogt" and "Christiane Vogt", or names after two towns that are spelled alike. */
  private static boolean differInPersonOrTown(Alignment words) {
    Name a = words.a;
    Name b = words.b;
    int endings = words.paired(Pairing.ENDING);
    for (int rest = inexact(words); rest != 0; rest &= rest - 1) {
      int i = numberOfTrailingZeros(rest);
      int j = words.partners[i];
      int people = count(a, i, b, j, WordKind.PERSONAL);
      if ((people > ((endings >>> i & 1) != 0 ? 0 : 1) && a.words(WordKind.BODY) == 0)
          || (mayBeAPerson(a) && mayBeAPerson(b) && isFeminine(a, i, b, j))
          || (a.town != b.town && count(a, i, b, j, WordKind.PLACE) == 2)) {
        return true;
      }
    }
    return false;
  }

  /**
   * "Gmina Lauda" and "Gmina Lauta". Bodies are named after places, which are often a letter apart,
   * so a slip needs another rare word or the town to bear it out. A company coins its name.
   */
  private static boolean shareOnlyALookAlike(NamePair pair) {
    Alignment words = pair.words;
    Name a = words.a;
    Name b = words.b;
    int inexact = inexact(words) & ~a.generic() & ~a.words(WordKind.SHORTENED);
    if (Integer.bitCount(inexact) != 1 || a.size() == 1 || (a.town != 0 && a.town == b.town)) {
      return false;
    }
    int partner = 1 << words.partners[numberOfTrailingZeros(inexact)];
    return !a.isBusiness()
        && !b.isBusiness()
        && (partner & (b.generic() | b.words(WordKind.SHORTENED))) == 0
        && pair.measured.get(Measure.TWO_LANGUAGES) == 0
        && pair.first.rarest(inexact) >= NamePair.RARE_BITS
        && pair.first.rarest(words.pairedA() & ~inexact) < NamePair.RARE_BITS;
  }

  /** "Heron GmbH, represented by Kestrel AG" is not Kestrel. */
  private static boolean namesAsAgent(Side side) {
    Name name = side.name;
    return name.isBusiness()
        && name.has(Name.CLOSED_HEAD)
        && side.sharesOnlyItsTail()
        && Integer.bitCount(side.paired) > 1;
  }

  /** "Care for Children" and "Children in Care". */
  private static boolean reversesSense(NamePair pair) {
    Name a = pair.words.a;
    Name b = pair.words.b;
    return a.size() == 2
        && b.size() == 2
        && a.particles != 0
        && b.particles != 0
        && a.head == a.all()
        && b.head == b.all()
        && pair.measured.get(Measure.TWO_LANGUAGES) == 0
        && pair.words.isReordered(a.all());
  }

  /**
   * "Heron Zoo" and "Heron Zoo Shop Ltd". A group's companies share its address, so that must not
   * join them. With no address the trees decide, unless the register gives each name out once.
   */
  private static boolean isSubsidiary(Side side, Side parent) {
    Name name = side.name;
    int added =
        side.leftBesidePaired()
            & name.head
            & ~side.leftBeforePaired()
            & ~name.words(WordKind.PERSONAL);
    return name.isBusiness()
        && added != 0
        && parent.left == 0
        && (parent.name.isBusiness() || parent.name.size() > 1)
        && (name.has(Name.PROTECTED) || (name.town != 0 && parent.name.town != 0));
  }

  /**
   * Whether two words differ only at their ends, of which one is a woman's: "Alessio", "Alessia".
   */
  private static boolean isFeminine(Name a, int i, Name b, int j) {
    byte lastA = a.text[a.to(i) - 1];
    byte lastB = b.text[b.to(j) - 1];
    int same = Spelling.commonPrefix(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
    return lastA != lastB
        && (lastA == 'a' || lastA == 'e' || lastB == 'a' || lastB == 'e')
        && same >= Math.min(a.length(i), b.length(j)) - 2;
  }

  private static boolean mayBeAPerson(Name name) {
    return name.forms == 0
        && name.size() > 1
        && name.size() <= 3
        && (name.words(WordKind.PLAIN) | name.words(WordKind.PERSONAL)) == name.all();
  }

  private static int inexact(Alignment words) {
    return words.paired(Pairing.ENDING)
        | words.paired(Pairing.SLIP)
        | words.paired(Pairing.ABBREVIATION);
  }

  private static int count(Name a, int i, Name b, int j, WordKind kind) {
    return (a.words(kind) >>> i & 1) + (b.words(kind) >>> j & 1);
  }
}
