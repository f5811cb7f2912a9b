package ere.app.resolve;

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
  private final DistinctProfiles stored;
  private final int firstEntry;
  private final List<Turn> arrived = new ArrayList<>();
  private final ArrivalsByKey byHash;
  private final ArrivalsByKey bySearchKey;
  private final ArrivalsByKey byCountedTerm;
  private final ArrivalsByKey byNumber;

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
    byHash = ArrivalsByKey.withRoomFor(possible.size());
    bySearchKey = ArrivalsByKey.withRoomFor(keys);
    byCountedTerm = ArrivalsByKey.withRoomFor(counted);
    byNumber = ArrivalsByKey.withRoomFor(numbers);
  }

  /** What a profile will find if it comes now, to be used once all are added. */
  public Turn ask(Profile profile, Terms own) {
    int twin = stored.find(profile);
    int equal = byHash.newest(profile.hash(), arrived.size());
    if (twin < 0
        && equal != 0
        && Arrays.equals(arrived.get(byHash.arrival(equal)).profile.bytes(), profile.bytes())) {
      twin = firstEntry + byHash.arrival(equal);
    }
    return new Turn(profile, own, twin);
  }

  /** The same, for a mention that is then stored. */
  public Turn add(Profile profile, Terms own) {
    Turn turn = ask(profile, own);
    if (turn.twin < 0) {
      byHash.add(new long[] {profile.hash()}, arrived.size());
      bySearchKey.add(own.searchKeys(), arrived.size());
      byCountedTerm.add(own.counted(), arrived.size());
      byNumber.add(own.numbers(), arrived.size());
      arrived.add(turn);
    }
    return turn;
  }

  /** Hears of a new entry. */
  public interface Visitor {
    void visit(int entry, Terms terms);
  }

  /** The entries as one mention will find them. For one thread at a time. */
  public final class Turn implements Rarity {
    public final Profile profile;
    public final Terms own;

    /** The entry of an equal profile, or -1. */
    public final int twin;

    private final int earlier = arrived.size();
    private boolean guessed;

    private Turn(Profile profile, Terms own, int twin) {
      this.profile = profile;
      this.own = own;
      this.twin = twin;
    }

    @Override
    public int count(long term) {
      // The holders of a number are clusters, which the earlier arrivals do not have yet.
      guessed |= byNumber.count(term, earlier) > 0;
      return stored.count(term) + byCountedTerm.count(term, earlier);
    }

    /** Whether it finds the stored entries and no arrival. */
    boolean isNow() {
      return earlier == 0;
    }

    /** Whether a count that was asked for may turn out otherwise. */
    public boolean hasGuessed() {
      return guessed;
    }

    /** Whether the entries have grown as they were expected to by this turn. */
    public boolean hasCome() {
      return stored.size() == firstEntry + earlier;
    }

    /** How many of the earlier arrivals are filed under a key. */
    public int countUnder(long key) {
      return bySearchKey.count(key, earlier);
    }

    /** Visits the newest of them, of which there must be so many. */
    public void visitUnder(long key, int count, Visitor visitor) {
      for (int node = bySearchKey.newest(key, earlier), left = count; left > 0; left--) {
        int arrival = bySearchKey.arrival(node);
        visitor.visit(firstEntry + arrival, arrived.get(arrival).own);
        node = bySearchKey.before(node);
      }
    }

    /** Of a stored entry or an arrival. */
    public byte[] profileBytes(int entry) {
      return entry < firstEntry
          ? stored.profile(entry)
          : arrived.get(entry - firstEntry).profile.bytes();
    }
  }
}
