package ere.domain.name;

import ere.domain.compare.PairContext;

/** Tells the words that identify an organisation from those that many in its country share. */
final class RareWords {
  /** A word is rare while this many profiles hold it, and one in so many of all beyond that. */
  private static final int MAX_COUNT = 30;

  private static final int ONE_IN = 1_000;

  private RareWords() {}

  /**
   * Whether no other name so far holds the first word, which is then coined rather than borrowed.
   */
  static boolean isOnlyUse(Name name, PairContext pair) {
    return pair.count(name.keys[0]) <= pair.count(name.wholeKey());
  }

  /** Those of the words that few earlier profiles hold, the name's own at other addresses aside. */
  static int among(Name name, int words, PairContext pair) {
    int rare = 0;
    for (int rest = words; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      int count = pair.count(name.keys[word]);
      if (count <= MAX_COUNT
          || count - pair.count(name.wholeKey()) <= MAX_COUNT + pair.profiles() / ONE_IN) {
        rare |= 1 << word;
      }
    }
    return rare;
  }
}
