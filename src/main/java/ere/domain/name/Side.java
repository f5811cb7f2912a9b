package ere.domain.name;

import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.compare.PairContext;

/** One of two aligned names: which of its words are left over, and how rare each is by now. */
final class Side {
  private static final byte[] UNWEIGHED = {};

  final Name name;
  final int paired;

  /** All words that found no partner. */
  final int rest;

  /** Those of them that say something: no own town, acronym, code or filler. */
  final int left;

  private byte[] rarities = UNWEIGHED;

  Side(Name name, int rest) {
    this.name = name;
    this.paired = name.all() & ~rest;
    this.rest = rest;
    this.left = rest & ~name.asides();
  }

  /**
   * Adds the store's counts to the shipped ones, before any word's bits are asked for.
   *
   * @param own the stored profiles that have one of the pair's names, which make no word common
   */
  void weigh(int own, PairContext store) {
    rarities = new byte[name.size()];
    for (int word = 0; word < rarities.length; word++) {
      int count = NameKeys.isCounted(name, word) ? store.count(name.ids[word]) - own : 0;
      int rarity = name.rarity(word);
      rarities[word] =
          (byte) (count > 0 ? WordCounts.pooled(rarity, count, store.profiles()) : rarity);
    }
  }

  /** The summed rarity of some words. */
  int bits(int words) {
    int quarters = 0;
    for (int some = words; some != 0; some &= some - 1) {
      quarters += rarities[numberOfTrailingZeros(some)];
    }
    return quarters / 4;
  }

  /** The bits of the rarest of some words. */
  int rarest(int words) {
    int quarters = 0;
    for (int some = words; some != 0; some &= some - 1) {
      quarters = Math.max(quarters, rarities[numberOfTrailingZeros(some)]);
    }
    return quarters / 4;
  }

  int percentPaired() {
    return 100 * bits(paired) / Math.max(1, bits(paired | left));
  }

  boolean leaves(WordKind kind) {
    return (rest & name.words(kind)) != 0;
  }

  /** A town after the head names a branch, which is no body of its own unless it is a chapter. */
  boolean leavesItsTown() {
    int own = name.has(Name.CHAPTER) ? name.all() : name.head;
    return (rest & own & name.words(WordKind.PLACE)) != 0;
  }

  boolean leavesProper() {
    // An association's name goes on to its form, whatever commas or line breaks it has.
    int own = name.forms == LegalForm.ASSOCIATION ? leftInName() : left & name.head;
    return (own & name.proper()) != 0;
  }

  /** Whether its head leaves a word whose translation would have been found. */
  boolean leavesListed() {
    for (int some = leftInName(); some != 0; some &= some - 1) {
      if (name.is(numberOfTrailingZeros(some), Name.TRANSLATABLE)) {
        return true;
      }
    }
    return false;
  }

  int leftBeforePaired() {
    return left & (Integer.lowestOneBit(paired) - 1);
  }

  int leftWithinPaired() {
    return paired == 0 ? 0 : left & (Integer.highestOneBit(paired) - 1) & ~leftBeforePaired();
  }

  /** The words left in those parts of the name that also hold a paired word. */
  int leftBesidePaired() {
    int beside = 0;
    int part = 0;
    for (int word = 0; word < name.size(); word++) {
      part = (name.is(word, Name.STARTS_PART) ? 0 : part) | 1 << word;
      beside |= (part & paired) == 0 ? 0 : part;
    }
    return beside & left;
  }

  /**
   * The unpaired halves of half-paired compounds: "bibliothek" of "Stadtbibliothek" and "Stadt".
   */
  int halfWordsLeft() {
    int halves = 0;
    for (int word = 1; word < name.size(); word++) {
      int both = 3 << (word - 1);
      halves |= name.is(word, Name.IN_COMPOUND) && (paired & both) != 0 ? rest & both : 0;
    }
    return halves;
  }

  boolean hasOffice() {
    return name.has(Name.CLOSED_HEAD) && rest != 0 && (left & name.head) == 0;
  }

  boolean sharesOnlyItsTail() {
    return (paired & name.head & ~name.generic() & ~name.asides()) == 0
        && (left & name.head) != 0
        && (paired & ~name.head) != 0;
  }

  /** The words left that belong to the name itself, and not to an office after it. */
  int leftInName() {
    return name.has(Name.CLOSED_HEAD) ? left & name.head : left;
  }
}
