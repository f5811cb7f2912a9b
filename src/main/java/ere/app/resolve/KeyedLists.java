package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.stream.IntStream;

/** A list of numbers for each of a few keys, off the heap. A key without a list costs nothing. */
final class KeyedLists {
  private final LongMap newest;

  /** A number, and the place of the one before it. Places count from 1. */
  private final LongList nodes;

  KeyedLists(OffHeapTables tables) {
    newest = tables.newMap();
    nodes = tables.newList();
  }

  void add(long key, int value) {
    nodes.add(IntPair.of(value, head(key)));
    newest.put(Hashes.mix(key + 1L), nodes.size());
  }

  void clear(long key) {
    if (head(key) != 0) {
      newest.put(Hashes.mix(key + 1L), 0);
    }
  }

  /** Or 0. */
  int latest(long key) {
    int at = head(key);
    return at == 0 ? 0 : IntPair.high(nodes.get(at - 1L));
  }

  /** The latest first. */
  IntStream get(long key) {
    return IntStream.iterate(head(key), at -> at != 0, at -> IntPair.low(nodes.get(at - 1L)))
        .map(at -> IntPair.high(nodes.get(at - 1L)));
  }

  private int head(long key) {
    return (int) newest.get(Hashes.mix(key + 1L));
  }
}
