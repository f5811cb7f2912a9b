package ere.adapter.index;

import ere.domain.match.ShortlistBudget;
import ere.domain.match.Terms;
import ere.domain.text.IntPair;
import java.util.Arrays;

/**
 * The entries that one search has met. They are ranked by the rarity of the keys that they share,
 * plus the overlap of word signatures, which stands in for the common words that the walk did not
 * reach. A posting holds its entry's signature, so ranking reads nothing else.
 */
final class Ranking {
  private static final int RARITY_OF_UNIQUE_KEY = 24;
  private static final int FULL_OVERLAP = 48;

  /** So many of the best are scored whatever their overlap: a slip or an acronym has none. */
  private static final int ALWAYS_SCORED = 3;

  private final ShortlistBudget budget;
  private final long[] ranking;
  private final boolean[] overlapping;

  /** A hash table from entry to its place in the ranking. */
  private final int[] places;

  private int found;
  private int signature;
  private int words;

  Ranking(ShortlistBudget budget) {
    this.budget = budget;
    ranking = new long[budget.postings()];
    overlapping = new boolean[budget.postings()];
    places = new int[4 * Integer.highestOneBit(budget.postings())];
  }

  static long posting(int entry, Terms terms) {
    return IntPair.of(entry, folded(terms.signature()));
  }

  void start(Terms terms) {
    if (found > 0) {
      Arrays.fill(places, 0);
    }
    found = 0;
    signature = folded(terms.signature());
    words = Integer.bitCount(signature);
  }

  /** Takes in a posting from a list of this length. */
  void credit(long posting, int length) {
    int rarity =
        Math.max(1, RARITY_OF_UNIQUE_KEY - 2 * (31 - Integer.numberOfLeadingZeros(length)));
    int entry = IntPair.high(posting);
    int slot = slot(entry);
    if (places[slot] != 0) {
      ranking[places[slot] - 1] += IntPair.of(rarity, 0);
      return;
    }
    int other = IntPair.low(posting);
    int theirs = Integer.bitCount(other);
    int shared = Integer.bitCount(signature & other);
    int overlap = FULL_OVERLAP * shared / Math.max(1, words + theirs - shared);
    // The entry is inverted so that a tie goes to the earlier one.
    ranking[found] = IntPair.of(rarity + overlap, ~entry);
    overlapping[found] = shared >= budget.minOverlap() * Math.min(words, theirs);
    places[slot] = ++found;
  }

  private int slot(int entry) {
    int slot = ((entry * 0x9e3779b9) >>> 8) & (places.length - 1);
    while (places[slot] != 0 && ~IntPair.low(ranking[places[slot] - 1]) != entry) {
      slot = (slot + 1) & (places.length - 1);
    }
    return slot;
  }

  /** Picks without sorting all, since most entries share one word and nothing else. */
  int[] best() {
    long bar = found > ALWAYS_SCORED ? lowestAlwaysScored() : Long.MIN_VALUE;
    int kept = 0;
    for (int i = 0; i < found; i++) {
      if (overlapping[i] || ranking[i] >= bar) {
        ranking[kept++] = ranking[i];
      }
    }
    int[] entries = new int[Math.min(kept, budget.candidates())];
    if (kept > entries.length) {
      Arrays.sort(ranking, 0, kept);
    }
    for (int i = 0; i < entries.length; i++) {
      entries[i] = ~IntPair.low(ranking[kept - 1 - i]);
    }
    return entries;
  }

  private long lowestAlwaysScored() {
    long[] ascending = new long[ALWAYS_SCORED];
    Arrays.fill(ascending, Long.MIN_VALUE);
    for (int i = 0; i < found; i++) {
      if (ranking[i] > ascending[0]) {
        int at = 1;
        for (; at < ALWAYS_SCORED && ranking[i] > ascending[at]; at++) {
          ascending[at - 1] = ascending[at];
        }
        ascending[at - 1] = ranking[i];
      }
    }
    return ascending[0];
  }

  private static int folded(long signature) {
    return IntPair.high(signature) | IntPair.low(signature);
  }
}
