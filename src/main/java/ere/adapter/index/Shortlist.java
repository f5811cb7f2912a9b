package ere.adapter.index;

import ere.app.resolve.Arrivals;
import ere.app.resolve.CandidateSource;
import ere.app.resolve.OffHeapTables;
import ere.domain.match.Profile;
import ere.domain.match.ShortlistBudget;
import ere.domain.match.Terms;
import ere.domain.text.IntPair;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.List;

/**
 * An inverted index that proposes a bounded number of entries, however large the corpus.
 *
 * <p>A search walks the rarest keys first and their newest entries first, until its budget of
 * postings is spent, and gives the best of its {@link Ranking}.
 */
public final class Shortlist implements CandidateSource {
  /** More would push each other out of the processor's cache. */
  private static final int KEYS_AT_ONCE = 128;

  private final ShortlistBudget budget;
  private final Postings postings;

  public Shortlist(OffHeapTables tables, ShortlistBudget budget) {
    this.budget = budget;
    postings = new Postings(tables);
  }

  @Override
  public void add(int entry, Profile profile, Terms terms) {
    postings.add(terms.searchKeys(), Ranking.posting(entry, terms));
  }

  @Override
  public boolean searchesAhead() {
    return true;
  }

  /** Each step is taken for all queries before the next, so that they wait for memory together. */
  @Override
  public List<Proposal> search(List<Query> queries) {
    int total = 0;
    List<Walk> walks = new ArrayList<>(queries.size());
    for (Query query : queries) {
      Walk walk = new Walk(query.turn(), keysOf(query), total);
      walks.add(walk);
      total += walk.keys.length;
    }
    long[] keys = new long[total];
    for (Walk walk : walks) {
      System.arraycopy(walk.keys, 0, keys, walk.first, walk.keys.length);
    }
    long[] lists = postings.lists(keys);
    int[] fromStored = new int[total];
    for (Walk walk : walks) {
      walk.plan(lists, fromStored);
    }
    postings.prefetch(lists, fromStored);
    Ranking ranking = new Ranking(budget);
    long[] walked = new long[budget.postings()];
    List<Proposal> found = new ArrayList<>(walks.size());
    for (Walk walk : walks) {
      found.add(walk.take(lists, fromStored, ranking, walked));
    }
    return found;
  }

  /** The keys to walk, ascending. Of the thousands in all countries, few have a list. */
  private long[] keysOf(Query query) {
    Longs all = query.keysAcrossCountries();
    if (all == null) {
      return query.turn().own.searchKeys();
    }
    Longs used = new Longs();
    for (int from = 0; from < all.size(); from += KEYS_AT_ONCE) {
      long[] some = all.slice(from, Math.min(all.size(), from + KEYS_AT_ONCE));
      long[] lists = postings.lists(some);
      for (int i = 0; i < some.length; i++) {
        if (lists[i] != 0 || query.turn().countUnder(some[i]) > 0) {
          used.add(some[i]);
        }
      }
    }
    return used.toArray();
  }

  /** One query's way through its lists, whose places among all start at {@code first}. */
  private final class Walk {
    private final long[] keys;
    private final Arrivals.Turn turn;
    private final int first;

    /** For each key, how many of its postings are yet to be added. */
    private final int[] arrivals;

    /** By length and then by the key's position, which no rollback or restart can change. */
    private final long[] rarestFirst;

    private int steps;
    private boolean cut;

    Walk(Arrivals.Turn turn, long[] keys, int first) {
      this.keys = keys;
      this.turn = turn;
      this.first = first;
      arrivals = new int[keys.length];
      rarestFirst = new long[arrivals.length];
    }

    /** Notes how many stored postings of each list the budget reaches. */
    void plan(long[] lists, int[] fromStored) {
      int used = 0;
      for (int key = 0; key < arrivals.length; key++) {
        arrivals[key] = turn.countUnder(keys[key]);
        int length = Postings.length(lists[first + key]) + arrivals[key];
        if (length > 0) {
          rarestFirst[used++] = IntPair.of(length, key);
        }
      }
      Longs.sort(rarestFirst, used);
      for (int left = budget.postings(); steps < used && !cut; steps++) {
        int length = IntPair.high(rarestFirst[steps]);
        int key = IntPair.low(rarestFirst[steps]);
        int count = Math.min(length, left);
        cut = count < length;
        left -= count;
        arrivals[key] = Math.min(arrivals[key], count);
        fromStored[first + key] = count - arrivals[key];
      }
    }

    Proposal take(long[] lists, int[] fromStored, Ranking ranking, long[] walked) {
      ranking.start(turn.own);
      for (int step = 0; step < steps; step++) {
        int key = IntPair.low(rarestFirst[step]);
        int length = IntPair.high(rarestFirst[step]);
        int count = fromStored[first + key];
        if (count > 0) {
          postings.newest(lists[first + key], count, walked);
        }
        for (int i = 0; i < count; i++) {
          ranking.credit(walked[i], length);
        }
        if (arrivals[key] > 0) {
          turn.visitUnder(
              keys[key],
              arrivals[key],
              (entry, theirs) -> ranking.credit(Ranking.posting(entry, theirs), length));
        }
      }
      return new Proposal(ranking.best(), cut);
    }
  }
}
