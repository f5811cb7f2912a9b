package ere.app.ledger;

import ere.app.ledger.OffHeapTables.LongList;
import ere.domain.cluster.Clusters;
import ere.domain.encoding.IntPair;
import java.util.stream.IntStream;

/** The clusters, packed into off-heap tables. */
final class ClusterTable implements Clusters {

  private final LongList clusterByMention;

  /** Two longs a cluster: its founder and size, then its newest arrival. */
  private final LongList clusters;

  /** A mention and the arrival before it. Those who left stay listed, which keeps leaving cheap. */
  private final LongList arrivals;

  ClusterTable(OffHeapTables tables) {
    clusterByMention = tables.newList();
    clusters = tables.newList();
    arrivals = tables.newList();
  }

  @Override
  public int of(int mention) {
    return (int) clusterByMention.get(mention);
  }

  @Override
  public int founder(int cluster) {
    return IntPair.high(clusters.get(2L * cluster));
  }

  @Override
  public int size(int cluster) {
    return IntPair.low(clusters.get(2L * cluster));
  }

  /** Adds the next mention to a founder's cluster, or to a new one if it is that founder. */
  void add(int mention, int founder) {
    clusterByMention.add(NONE);
    enter(mention, founder);
  }

  @Override
  public void enter(int mention, int founder) {
    int cluster;
    if (founder == mention) {
      cluster = (int) (clusters.size() / 2);
      clusters.add(IntPair.of(mention, 0));
      clusters.add(NONE);
    } else {
      cluster = of(founder);
    }
    clusterByMention.set(mention, cluster);
    clusters.set(2L * cluster, IntPair.of(founder, size(cluster) + 1));
    arrivals.add(IntPair.of(mention, (int) clusters.get(2L * cluster + 1)));
    clusters.set(2L * cluster + 1, arrivals.size() - 1);
  }

  @Override
  public void leave(int mention) {
    int cluster = of(mention);
    clusterByMention.set(mention, NONE);
    clusters.set(2L * cluster, IntPair.of(founder(cluster), size(cluster) - 1));
  }

  @Override
  public void setFounder(int cluster, int founder) {
    clusters.set(2L * cluster, IntPair.of(founder, size(cluster)));
  }

  @Override
  public int[] members(int cluster) {
    return IntStream.iterate(
            (int) clusters.get(2L * cluster + 1),
            at -> at != NONE,
            at -> IntPair.low(arrivals.get(at)))
        .map(at -> IntPair.high(arrivals.get(at)))
        .filter(mention -> of(mention) == cluster)
        .sorted()
        .distinct()
        .toArray();
  }
}
