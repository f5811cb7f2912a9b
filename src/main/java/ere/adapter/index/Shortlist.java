package ere.adapter.index;

import ere.app.ledger.CandidateSource;
import ere.app.ledger.OffHeapTables;
import ere.domain.blocking.ShortlistBudget;
import ere.domain.encoding.IntPair;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.Arrays;

/**
 * An inverted index that proposes a bounded number of entries, however large the corpus.
 *
 * <p>A search walks the rarest keys first and their newest entries first, until its budget of
 * postings is spent. Entries are ranked by the rarity of the keys that they share, plus the overlap
 * of word signatures, which stands in for the common words that the walk did not reach. A posting
 * holds its entry's signature, so ranking reads nothing else.
 */
public final class Shortlist implements CandidateSource {
  private static final int RARITY_OF_UNIQUE_KEY = 24;
  private static final int FULL_OVERLAP = 48;

  /** So many of the best are scored whatever their overlap: a slip or an acronym has none. */
  private static final int ALWAYS_SCORED = 3;

  private final ShortlistBudget budget;
  private final Postings postings;

  // Working space of one search: a hash table from entry to its place in the ranking.
  private final long[] walked;
  private final long[] ranking;
  private final int[] places;
  private final boolean[] overlapping;

  public Shortlist(OffHeapTables tables, ShortlistBudget budget) {
    this.budget = budget;
    postings = new Postings(tables);
    walked = new long[budget.postings()];
    ranking = new long[budget.postings()];
    overlapping = new boolean[budget.postings()];
    places = new int[4 * Integer.highestOneBit(budget.postings())];
  }

  @Override
  public void add(int entry, Profile profile, Terms terms) {
    long posting = IntPair.of(entry, folded(terms.signature()));
    postings.add(terms.searchKeys(), posting);
  }

  @Override
  public Found search(Profile profile, Terms terms) {
    long[] keys = terms.searchKeys();
    long[] lists = postings.lists(keys);
    // Sorted by length and then by the key's position, which no rollback or restart can change.
    long[] rarestFirst = new long[keys.length];
    for (int i = 0; i < keys.length; i++) {
      rarestFirst[i] = IntPair.of(Postings.length(lists[i]), i);
    }
    Arrays.sort(rarestFirst);

    Arrays.fill(places, 0);
    int signature = folded(terms.signature());
    int left = budget.postings();
    int found = 0;
    boolean cut = false;
    for (long next : rarestFirst) {
      int length = IntPair.high(next);
      int count = Math.min(length, left);
      cut |= count < length;
      left -= count;
      postings.newest(lists[IntPair.low(next)], count, walked);
      int rarity =
          Math.max(1, RARITY_OF_UNIQUE_KEY - 2 * (31 - Integer.numberOfLeadingZeros(length)));
      for (int i = 0; i < count; i++) {
        found = credit(walked[i], rarity, signature, found);
      }
    }
    return new Found(best(found), cut);
  }

  private int credit(long posting, int rarity, int signature, int found) {
    int entry = IntPair.high(posting);
    int slot = slot(entry);
    if (places[slot] != 0) {
      ranking[places[slot] - 1] += IntPair.of(rarity, 0);
      return found;
    }
    int other = IntPair.low(posting);
    int shared = Integer.bitCount(signature & other);
    int overlap = FULL_OVERLAP * shared / Math.max(1, Integer.bitCount(signature | other));
    int shorter = Math.min(Integer.bitCount(signature), Integer.bitCount(other));
    // The entry is inverted so that a tie goes to the earlier one.
    ranking[found] = IntPair.of(rarity + overlap, ~entry);
    places[slot] = found + 1;
    overlapping[found] = shared >= budget.minOverlap() * shorter;
    return found + 1;
  }

  private int slot(int entry) {
    int slot = ((entry * 0x9e3779b9) >>> 8) & (places.length - 1);
    while (places[slot] != 0 && ~IntPair.low(ranking[places[slot] - 1]) != entry) {
      slot = (slot + 1) & (places.length - 1);
    }
    return slot;
  }

  /** Picks without sorting all, since most entries share one word and nothing else. */
  private int[] best(int found) {
    long bar = Long.MAX_VALUE;
    for (int round = 0; round < ALWAYS_SCORED; round++) {
      long next = Long.MIN_VALUE;
      for (int i = 0; i < found; i++) {
        next = ranking[i] < bar ? Math.max(next, ranking[i]) : next;
      }
      bar = next;
    }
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

  private static int folded(long signature) {
    return IntPair.high(signature) | IntPair.low(signature);
  }
}
