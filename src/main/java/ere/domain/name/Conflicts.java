package ere.domain.name;

import static java.lang.Integer.bitCount;

import ere.domain.name.Alignment.Pair;
import ere.domain.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The differences that keep two names apart, short of a shared registration number. They are rules
 * because most languages have no labelled data to teach them.
 */
final class Conflicts {
  private Conflicts() {}

  static @Nullable NameLevel of(Alignment words, Side a, Side b) {
    if ((tellsApart(a) && tellsApart(b)) || (leavesTitle(a) && leavesTitle(b))) {
      return NameLevel.MARKERS_DIFFER;
    }
    if (a.hasWordOfItsOwn() && b.hasWordOfItsOwn()) {
      return NameLevel.OWN_WORDS;
    }
    if (words.areCompanies()
        && ((a.leftInHeadWithTown() | b.leftInHeadWithTown()) != 0
            || words.has(Pairing.OTHER_WORD))) {
      return NameLevel.TWO_COMPANIES;
    }
    NameLevel added = ofWhatIsAdded(a, b);
    added = added == null ? ofWhatIsAdded(b, a) : added;
    if (added != null) {
      return added;
    }
    if (reversesSense(words, a)) {
      return NameLevel.OTHER_SENSE;
    }
    return areNearNamesakes(words, a) ? NameLevel.NEAR_NAMESAKE : null;
  }

  /** "Fund XXVI" and "Fund XXVII", "Klinikum Nord" and "Klinikum Süd", "A. Vogt" and "B. Vogt". */
  private static boolean tellsApart(Side side) {
    Name name = side.name();
    int inName = (name.markers() | name.words(WordKind.LETTER)) & ~name.words(Part.AFTER_NAME);
    int telling = inName | name.words(WordKind.NUMBER) | (name.words(WordKind.CODE) & name.head);
    return (side.rest() & telling & ~name.words(Part.OFFICE)) != 0;
  }

  private static boolean leavesTitle(Side side) {
    return (side.rest() & side.name().words(WordKind.TITLE)) != 0;
  }

  private static @Nullable NameLevel ofWhatIsAdded(Side side, Side other) {
    Name name = side.name();
    int affiliates = name.words(WordKind.AFFILIATE) & ~name.words(Part.OFFICE);
    if ((side.leftInName() & name.markers()) != 0 || (side.left() & affiliates) != 0) {
      return NameLevel.MARKER_ADDED;
    }
    if ((side.paired() & (name.head | name.words(Part.AFTER_BREAK))) == 0) {
      return NameLevel.ONLY_AN_AGENT;
    }
    if (listsPartners(side)) {
      return NameLevel.PARTNERS;
    }
    boolean adds = side.left() != 0 || (name.forms & ~other.name().forms) != 0;
    if (adds && (side.paired() & ~name.words(WordKind.PLACE)) == 0) {
      return NameLevel.ONLY_A_TOWN;
    }
    if (isOtherKind(side, other)) {
      return NameLevel.OTHER_KIND;
    }
    if (addsToABody(side)) {
      return NameLevel.BODY_WITH_MORE_WORDS;
    }
    // People drop several words of a company's long name, but add them to name another body.
    boolean several = bitCount(side.leftInName() & name.words(WordKind.PLAIN)) > 1;
    return several && !name.isBusiness() ? NameLevel.SEVERAL_MORE_WORDS : null;
  }

  /** "Heron, Kestrel, Plover" is not Heron. */
  private static boolean listsPartners(Side side) {
    Name name = side.name();
    int tail = side.left() & name.words(Part.AFTER_BREAK) & name.words(WordKind.PLAIN);
    int names = 0;
    boolean counted = false;
    for (int word = 0; tail >>> word != 0; word++) {
      counted &= !name.is(word, Name.STARTS_PART);
      if (!counted && (tail >>> word & 1) != 0 && !name.isCommon(word)) {
        counted = true;
        names++;
      }
    }
    return names > 1;
  }

  /** A town's library, a college's trading company, a company's foundation. */
  private static boolean isOtherKind(Side side, Side other) {
    Name name = side.name();
    int own = name.forms & ~LegalForm.ANY_COMPANY;
    int theirs = other.name().forms & ~LegalForm.ANY_COMPANY;
    boolean ofABody = other.shares(WordKind.BODY) || (side.paired() & name.institutions()) != 0;
    int tails = name.words(Part.AFTER_BREAK) | name.words(Part.AFTER_NAME);
    if ((side.left() & tails & (name.words(WordKind.BODY) | name.institutions())) != 0
        || namesNarrowerBody(side)
        || (side.leftInName() != 0 && isSubsidiary(side))) {
      return true;
    }
    if (theirs != 0) {
      return side.tellsItsKindAlone()
          && ((own & LegalForm.FOUNDATION) != 0 || own == LegalForm.ASSOCIATION);
    }
    return own != 0 && ofABody && (side.leftInName() != 0 || (own & LegalForm.FOUNDATION) != 0);
  }

  /** A wider kind may go unsaid, as in "Borough of Heron [Council]". */
  private static boolean namesNarrowerBody(Side side) {
    Name name = side.name();
    int bodies = name.words(WordKind.BODY) & name.head;
    return (side.left() & bodies) != 0
        && (side.paired() & bodies) != 0
        && name.reach(side.left() & bodies).compareTo(name.reach(side.paired() & bodies)) <= 0;
  }

  /**
   * A public body is named by its kind and its place, so a kind makes a body of a place, and any
   * further word makes another body: "Heron Hospital", "Technische Universität Heron".
   */
  private static boolean addsToABody(Side side) {
    Name name = side.name();
    int left = side.leftInName();
    int bodies = name.words(WordKind.BODY) & name.head;
    BodyReach shared = name.reach(side.paired() & bodies);
    if ((left & bodies) != 0) {
      return shared == BodyReach.NONE || (left & ~bodies) != 0;
    }
    return left != 0
        && (shared != BodyReach.NONE || (bitCount(left) > 1 && (left & name.institutions()) != 0));
  }

  /** "Heron Zoo Shop Ltd" is not "Heron Zoo", where a register gives each name out once. */
  private static boolean isSubsidiary(Side side) {
    return side.name().isBusiness()
        && side.name().has(Name.PROTECTED)
        && bitCount(side.paired()) > 1;
  }

  /**
   * "Care for Children" and "Children in Care", or "Community First" and "One Community". Each
   * language has its own order, though.
   */
  private static boolean reversesSense(Alignment words, Side first) {
    return words.pairs.size() == 2
        && ((words.a.particles != 0 && words.b.particles != 0)
            || (words.rarest() < Name.RARE_BITS && first.shares(WordKind.NUMBER)))
        && words.isReordered(name -> ~name.head)
        && !words.isTranslated();
  }

  private static boolean areNearNamesakes(Alignment words, Side first) {
    if (words.a.literal == words.b.literal) {
      return differByAccent(words.a, words.b);
    }
    for (Pair pair : words.pairs) {
      if (pair.how().isInexact()
          && (areTwoPeople(words, pair) || areTwoPlaces(words, pair, first))) {
        return true;
      }
    }
    // "Ana Vidal Roca" and "Ana Roca Vidal" are two people, unlike "Vidal Roca, Ana".
    Pair opening = words.pairs.get(0);
    return mayBePeople(words)
        && (opening.inA() & opening.inB() & words.a.words(WordKind.PERSONAL) & 1) != 0
        && words.isReordered(name -> 0);
  }

  /** Habo and Håbo are two municipalities, if the mentions are in two towns. */
  private static boolean differByAccent(Name a, Name b) {
    if (a.reach(a.all()) != BodyReach.TERRITORY || a.town == 0 || b.town == 0 || a.town == b.town) {
      return false;
    }
    int last = Math.min(a.size(), b.size()) - 1;
    return a.is(0, Name.RESPELLED) != b.is(0, Name.RESPELLED)
        || a.is(last, Name.RESPELLED) != b.is(last, Name.RESPELLED);
  }

  /** "Christian Vogt" and "Christiane Vogt". */
  private static boolean areTwoPeople(Alignment words, Pair pair) {
    int people = count(words, pair, WordKind.PERSONAL);
    boolean ending = pair.how() == Pairing.ENDING;
    return people == 2
        || (mayBePeople(words) && ending && (people == 1 || isFeminine(words, pair)));
  }

  /**
   * "Gmina Lauda" and "Gmina Lauta". Bodies are named after places, which are often a letter apart,
   * so a slip needs another rare word or the town to bear it out.
   */
  private static boolean areTwoPlaces(Alignment words, Pair pair, Side first) {
    if (words.a.sharesTownWith(words.b) || pair.how().compareTo(Pairing.RELATIVE) >= 0) {
      return false;
    }
    return count(words, pair, WordKind.PLACE) == 2
        || (first.shares(WordKind.BODY)
            && words.bits(pair) >= Name.RARE_BITS
            && words.a.rarest(first.paired() & ~pair.inA()) < Name.RARE_BITS);
  }

  /** Whether two words differ at their ends, of which one is a woman's: "Alessio", "Alessia". */
  private static boolean isFeminine(Alignment words, Pair pair) {
    Name a = words.a;
    Name b = words.b;
    int i = pair.firstInA();
    int j = pair.firstInB();
    byte lastA = a.last(i);
    byte lastB = b.last(j);
    int same = Spelling.commonPrefix(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
    return lastA != lastB
        && (lastA == 'a' || lastA == 'e' || lastB == 'a' || lastB == 'e')
        && same >= Math.min(a.length(i), b.length(j)) - 2;
  }

  /** Going by what they share, so that a word added to one changes nothing. */
  private static boolean mayBePeople(Alignment words) {
    Name a = words.a;
    int paired = a.all() & ~words.restA;
    return (a.forms & words.b.forms) == 0
        && (bitCount(paired) == 2 || bitCount(paired) == 3)
        && (paired & ~a.words(WordKind.PLAIN) & ~a.words(WordKind.PERSONAL)) == 0;
  }

  private static int count(Alignment words, Pair pair, WordKind kind) {
    return (words.a.kind(pair.firstInA()) == kind ? 1 : 0)
        + (words.b.kind(pair.firstInB()) == kind ? 1 : 0);
  }
}
