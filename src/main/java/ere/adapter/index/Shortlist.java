package ere.adapter.index;

import ere.domain.match.Profile;
import java.util.List;
import ere.app.ledger.CandidateSource;
import ere.domain.blocking.ShortlistBudget;
import ere.domain.encoding.IntPair;
import ere.app.ledger.OffHeapTables;
import ere.app.ledger.Arrivals;
import ere.domain.match.Terms;
import java.util.Arrays;
import java.util.ArrayList;
/**
 * An inverted index that proposes a bounded number of entries, however large the corpus.
 *
 * <p>A search walks the rarest keys first and their newest entries first, until its budget of
 * postings is spent, and gives the best of its {@link Ranking}.
 */
public final class Shortlist implements CandidateSource {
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
  public List<Found> search(List<Query> queries) {
    for (Query query : queries) {
      postings.prefetch(query.terms().searchKeys());
    }
    long[][] lists = new long[queries.size()][];
    for (int i = 0; i < lists.length; i++) {
      lists[i] = postings.lists(queries.get(i).terms().searchKeys());
    }
    Ranking ranking = new Ranking(budget);
    long[] walked = new long[budget.postings()];
    List<Found> found = new ArrayList<>(lists.length);
    for (int i = 0; i < lists.length; i++) {
      found.add(search(queries.get(i), lists[i], ranking, walked));
    }
    return found;
  }

  private Found search(Query query, long[] lists, Ranking ranking, long[] walked) {
    Arrivals.Turn turn = query.turn();
    long[] keys = query.terms().searchKeys();
    // Sorted by length and then by the key's position, which no rollback or restart can change.
    long[] rarestFirst = new long[keys.length];
    int used = 0;
    for (int i = 0; i < keys.length; i++) {
      int length = Postings.length(lists[i]) + Long.bitCount(turn.filedUnder(keys[i]));
      if (length > 0) {
        rarestFirst[used++] = IntPair.of(length, i);
      }
    }
    Arrays.sort(rarestFirst, 0, used);
    ranking.start(query.terms());
    int left = budget.postings();
    boolean cut = false;
    for (int next = 0; next < used && !cut; next++) {
      int length = IntPair.high(rarestFirst[next]);
      int key = IntPair.low(rarestFirst[next]);
      int count = Math.min(length, left);
      cut = count < length;
      left -= count;
      int taken = 0;
      for (long rest = turn.filedUnder(keys[key]); rest != 0 && taken < count; ) {
        int arrival = Long.SIZE - 1 - Long.numberOfLeadingZeros(rest);
        walked[taken++] = Ranking.posting(turn.entry(arrival), turn.terms(arrival));
        rest ^= 1L << arrival;
      }
      if (taken < count) {
        postings.newest(lists[key], count - taken, walked, taken);
      }
      ranking.credit(walked, count, length);
    }
    return new Found(ranking.best(), cut);
  }
}
