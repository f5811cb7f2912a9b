package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.domain.cluster.OneCountry;
import ere.domain.match.Matcher;
import ere.domain.text.IntPair;

/**
 * The country of each cluster: that of the first member to bring one, for as long as any member has
 * one. Members with no country take it on, which keeps them from linking two countries.
 */
final class ClusterCountries {
  /** For each cluster, its {@link Matcher#country} and how many members have a country. */
  private final LongList rows;

  ClusterCountries(OffHeapTables tables) {
    rows = tables.newList();
  }

  int of(int cluster) {
    return cluster < rows.size() ? IntPair.high(rows.get(cluster)) : OneCountry.NONE;
  }

  void enter(int cluster, int country) {
    if (country != OneCountry.NONE) {
      while (rows.size() <= cluster) {
        rows.add(IntPair.of(OneCountry.NONE, 0));
      }
      long row = rows.get(cluster);
      int members = IntPair.low(row);
      rows.set(cluster, IntPair.of(members == 0 ? country : IntPair.high(row), members + 1));
    }
  }

  void leave(int cluster, int country) {
    if (country != OneCountry.NONE) {
      int members = IntPair.low(rows.get(cluster)) - 1;
      rows.set(cluster, IntPair.of(members == 0 ? OneCountry.NONE : of(cluster), members));
    }
  }
}
