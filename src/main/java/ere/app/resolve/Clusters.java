package ere.app.resolve;

import ere.app.scratch.Halves;
import ere.app.scratch.Scratch;
import ere.app.scratch.Scratch.LongList;
import java.util.stream.IntStream;

/**
 * Who is in which cluster. A cluster keeps its number for life, but bears the id of its founder,
 * who is always a member: when the founder leaves, the oldest member takes over.
 */
final class Clusters {
  static final int NONE = -1;

  private final LongList clusterByMention;

  /** Two longs a cluster: its founder and size, then its newest arrival. */
  private final LongList clusters;

  /** A mention and the arrival before it. Those who left stay listed, which keeps leaving cheap. */
  private final LongList arrivals;

  Clusters(Scratch scratch) {
    clusterByMention = scratch.newList();
    clusters = scratch.newList();
    arrivals = scratch.newList();
  }

  int of(int mention) {
    return (int) clusterByMention.get(mention);
  }

  /** {@link #NONE} once the cluster is empty. */
  int founder(int cluster) {
    return Halves.high(clusters.get(2L * cluster));
  }

  int size(int cluster) {
    return Halves.low(clusters.get(2L * cluster));
  }

  boolean isFounder(int mention) {
    return of(mention) != NONE && founder(of(mention)) == mention;
  }

  /** Adds the next mention to a founder's cluster, or to a new one if it is that founder. */
  void add(int mention, int founder) {
    clusterByMention.add(NONE);
    enter(mention, founder);
  }

  /** As {@link #add}, for a mention that has {@link #leave left}. */
  void enter(int mention, int founder) {
    int cluster;
    if (founder == mention) {
      cluster = (int) (clusters.size() / 2);
      clusters.add(Halves.of(mention, 0));
      clusters.add(NONE);
    } else {
      cluster = of(founder);
    }
    clusterByMention.set(mention, cluster);
    clusters.set(2L * cluster, Halves.of(founder, size(cluster) + 1));
    arrivals.add(Halves.of(mention, (int) clusters.get(2L * cluster + 1)));
    clusters.set(2L * cluster + 1, arrivals.size() - 1);
  }

  void leave(int mention) {
    int cluster = of(mention);
    clusterByMention.set(mention, NONE);
    int founder =
        founder(cluster) == mention ? listed(cluster).min().orElse(NONE) : founder(cluster);
    clusters.set(2L * cluster, Halves.of(founder, size(cluster) - 1));
  }

  /** The oldest first. */
  int[] members(int cluster) {
    return listed(cluster).sorted().distinct().toArray();
  }

  private IntStream listed(int cluster) {
    return IntStream.iterate(
            (int) clusters.get(2L * cluster + 1),
            at -> at != NONE,
            at -> Halves.low(arrivals.get(at)))
        .map(at -> Halves.high(arrivals.get(at)))
        .filter(mention -> of(mention) == cluster);
  }
}
