package ere.app.ledger;

import ere.domain.compare.Rarity;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The entries that the next few mentions are going to add. With them, each of those mentions can be
 * searched for and scored as it will be in its turn, while the tables stay as they are.
 */
public final class Arrivals {
  /** A set of arrivals is a bit for each. */
  public static final int MOST = Long.SIZE;

  private final DistinctProfiles stored;
  private final int firstEntry;
  private final List<Profile> profiles = new ArrayList<>();
  private final List<Terms> terms = new ArrayList<>();
  private final SetsByKey byHash;
  private final SetsByKey bySearchKey;
  private final SetsByKey byCountedTerm;
  private final SetsByKey byNumber;

  /**
   * @param possible the terms of all that may be added
   */
  public Arrivals(DistinctProfiles stored, List<Terms> possible) {
    this.stored = stored;
    this.firstEntry = stored.size();
    int keys = 0;
    int counted = 0;
    int numbers = 0;
    for (Terms next : possible) {
      keys += next.searchKeys().length;
      counted += next.counted().length;
      numbers += next.numbers().length;
    }
    byHash = new SetsByKey(possible.size());
    bySearchKey = new SetsByKey(keys);
    byCountedTerm = new SetsByKey(counted);
    byNumber = new SetsByKey(numbers);
  }

  /** What a profile will find if it comes now, to be used once all are added. */
  public Turn ask(Profile profile, Terms own) {
    int twin = stored.find(profile);
    long equal = byHash.get(profile.hash());
    if (twin < 0 && equal != 0) {
      int arrival = Long.numberOfTrailingZeros(equal);
      twin =
          Arrays.equals(profiles.get(arrival).bytes(), profile.bytes()) ? firstEntry + arrival : -1;
    }
    return new Turn(profile, own, twin);
  }

  /** The same, for a mention that is then stored. */
  public Turn add(Profile profile, Terms own) {
    Turn turn = ask(profile, own);
    if (turn.twin < 0) {
      long bit = 1L << profiles.size();
      profiles.add(profile);
      terms.add(own);
      byHash.add(profile.hash(), bit);
      bySearchKey.add(own.searchKeys(), bit);
      byCountedTerm.add(own.counted(), bit);
      byNumber.add(own.numbers(), bit);
    }
    return turn;
  }

  /** The entries as one mention will find them. For one thread at a time. */
  public final class Turn implements Rarity {
    public final Profile profile;
    public final Terms own;

    /** The entry of an equal profile, or -1. */
    public final int twin;

    private final long earlier = (1L << profiles.size()) - 1;
    private boolean guessed;

    private Turn(Profile profile, Terms own, int twin) {
      this.profile = profile;
      this.own = own;
      this.twin = twin;
    }

    @Override
    public int count(long term) {
      // The holders of a number are clusters, which the earlier arrivals do not have yet.
      guessed |= (byNumber.get(term) & earlier) != 0;
      return stored.count(term) + Long.bitCount(byCountedTerm.get(term) & earlier);
    }

    @Override
    public void prefetch(long[] wanted, int count) {
      stored.prefetch(wanted, count);
    }

    /** Whether a count that was asked for may turn out otherwise. */
    public boolean hasGuessed() {
      return guessed;
    }

    /** Whether the entries have grown as they were expected to by this turn. */
    public boolean hasCome() {
      return stored.size() == firstEntry + Long.bitCount(earlier);
    }

    /** The earlier arrivals that are filed under a key. */
    public long filedUnder(long key) {
      return bySearchKey.get(key) & earlier;
    }

    public int entry(int arrival) {
      return firstEntry + arrival;
    }

    public Terms terms(int arrival) {
      return terms.get(arrival);
    }

    /** Of a stored entry or an arrival. */
    public byte[] profileBytes(int entry) {
      return entry < firstEntry ? stored.profile(entry) : profiles.get(entry - firstEntry).bytes();
    }
  }

  /** A hash table of well-mixed keys that never grows. */
  private static final class SetsByKey {
    /** Each key, and after it its set, which is empty in a free slot. */
    private final long[] slots;

    SetsByKey(int most) {
      slots = new long[Math.max(2, Integer.highestOneBit(most + most / 2) << 2)];
    }

    long get(long key) {
      return slots[slot(key) + 1];
    }

    void add(long[] keys, long set) {
      for (long key : keys) {
        add(key, set);
      }
    }

    void add(long key, long set) {
      int slot = slot(key);
      slots[slot] = key;
      slots[slot + 1] |= set;
    }

    private int slot(long key) {
      int slot = (int) key & (slots.length - 2);
      while (slots[slot + 1] != 0 && slots[slot] != key) {
        slot = (slot + 2) & (slots.length - 2);
      }
      return slot;
    }
  }
}
