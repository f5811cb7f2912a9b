package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.stream.IntStream;

/**
 * The distinct profiles that each cluster of several mentions has held, so that a buyer named
 * 50,000 times is checked as quickly as one named twice.
 */
final class ClusterProfiles {
  private final KeyedLists entries;
  private final LongMap listed;

  ClusterProfiles(OffHeapTables tables) {
    entries = new KeyedLists(tables);
    listed = tables.newMap();
  }

  void add(int cluster, int entry) {
    long key = Hashes.mix(IntPair.of(cluster + 1, entry));
    if (entry >= 0 && listed.get(key) == 0) {
      listed.put(key, 1);
      entries.add(cluster, entry);
    }
  }

  /** The latest first. */
  IntStream of(int cluster) {
    return entries.get(cluster);
  }
}
