package ere.app.resolve;

/**
 * For each of some well-mixed keys, the arrivals that have it, as a chain of nodes from the newest.
 * Nodes count from 1. It never grows.
 */
final class ArrivalsByKey {
  private static final ArrivalsByKey EMPTY = new ArrivalsByKey(0);

  /** A hash table of each key's newest node. */
  private final int[] slots;

  private final long[] keys;
  private final int[] arrivals;
  private final int[] previous;

  /** How many nodes each chain has from here on. */
  private final int[] lengths;

  private int nodes;

  private ArrivalsByKey(int most) {
    slots = new int[Math.max(1, Integer.highestOneBit(most) << 2)];
    keys = new long[most + 1];
    arrivals = new int[most + 1];
    previous = new int[most + 1];
    lengths = new int[most + 1];
  }

  static ArrivalsByKey withRoomFor(int keys) {
    return keys == 0 ? EMPTY : new ArrivalsByKey(keys);
  }

  /** Arrivals come in ascending order. */
  void add(long[] own, int arrival) {
    for (long key : own) {
      int slot = slot(key);
      int node = ++nodes;
      keys[node] = key;
      arrivals[node] = arrival;
      previous[node] = slots[slot];
      lengths[node] = lengths[slots[slot]] + 1;
      slots[slot] = node;
    }
  }

  /** The node of the newest arrival before this one that has the key, or 0. */
  int newest(long key, int before) {
    int node = slots[slot(key)];
    while (node != 0 && arrivals[node] >= before) {
      node = previous[node];
    }
    return node;
  }

  int count(long key, int before) {
    return lengths[newest(key, before)];
  }

  int arrival(int node) {
    return arrivals[node];
  }

  int before(int node) {
    return previous[node];
  }

  private int slot(long key) {
    int slot = (int) key & (slots.length - 1);
    while (slots[slot] != 0 && keys[slots[slot]] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
