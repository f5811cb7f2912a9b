package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import ere.domain.text.Longs;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The clusters, packed into off-heap tables. */
final class ClusterTable implements Clusters {
  /** For each mention: its cluster, and the last cluster that bore its id. */
  private final LongList mentions;

  /**
   * Two longs a cluster: its founder and size, then its newest arrival and its successor. An empty
   * cluster's successor is where its last member went.
   */
  private final LongList clusters;

  /** A mention and the arrival before it. Those who left stay listed, which keeps leaving cheap. */
  private final LongList arrivals;

  /** The empty clusters that went into their successors as a whole. */
  private final LongMap merged;

  ClusterTable(OffHeapTables tables) {
    mentions = tables.newList();
    clusters = tables.newList();
    arrivals = tables.newList();
    merged = tables.newMap();
  }

  @Override
  public int of(int mention) {
    return IntPair.high(mentions.get(mention));
  }

  @Override
  public int lastNamedAfter(int mention) {
    return IntPair.low(mentions.get(mention));
  }

  @Override
  public int founder(int cluster) {
    return IntPair.high(clusters.get(2L * cluster));
  }

  @Override
  public int size(int cluster) {
    return IntPair.low(clusters.get(2L * cluster));
  }

  private int newestArrival(int cluster) {
    return IntPair.high(clusters.get(2L * cluster + 1));
  }

  private int successor(int cluster) {
    return IntPair.low(clusters.get(2L * cluster + 1));
  }

  @Override
  public int continuation(int cluster) {
    int next = cluster;
    while (next != NONE && size(next) == 0) {
      next = successor(next);
    }
    return next;
  }

  /** The same, but {@link #NONE} for a cluster that was emptied one mention at a time. */
  int afterMerges(int cluster) {
    int next = cluster;
    while (next != NONE && size(next) == 0) {
      next = merged.get(Hashes.mix(next + 1L)) == 0 ? NONE : successor(next);
    }
    return next;
  }

  /**
   * Adds the next mention to the cluster with a founder's id, which is new if the id is its own.
   */
  void add(int mention, int founder) {
    mentions.add(IntPair.of(NONE, NONE));
    enter(mention, founder == mention ? found(mention) : lastNamedAfter(founder));
  }

  /** Moves a mention, or renames its cluster, as decided. */
  void apply(Decision decision) {
    int mention = decision.mention();
    int former = of(mention);
    int founder = decision.placement().founder();
    Reason reason = decision.reason();
    if (reason == Reason.FOLLOWED || reason == Reason.RENUMBERED) {
      name(former, founder);
      return;
    }
    if (reason == Reason.REPLACED) {
      int named = lastNamedAfter(mention);
      mentions.set(decision.other(), IntPair.of(of(decision.other()), named));
      if (named != NONE && size(named) == 0 && founder(named) == mention) {
        // An undo may bring it back.
        name(named, decision.other());
      }
    }
    int target = founder == NONE ? NONE : target(founder, reason);
    if (target != former) {
      mentions.set(mention, IntPair.of(NONE, lastNamedAfter(mention)));
      clusters.set(2L * former, IntPair.of(founder(former), size(former) - 1));
      if (size(former) == 0) {
        clusters.set(2L * former + 1, IntPair.of(NONE, target));
        merged.put(Hashes.mix(former + 1L), reason.isNotified() ? 1 : 0);
      }
      if (target != NONE) {
        enter(mention, target);
      }
    }
  }

  private int target(int founder, Reason reason) {
    int last = lastNamedAfter(founder);
    // An undone merge brings the same cluster back, so that near misses lead to it again.
    boolean usable =
        last != NONE
            && founder(last) == founder
            && (reason == Reason.UNDONE || (size(last) > 0 && reason != Reason.DETACHED));
    return usable ? last : found(founder);
  }

  private int found(int founder) {
    int cluster = (int) (clusters.size() / 2);
    clusters.add(0);
    clusters.add(IntPair.of(NONE, NONE));
    name(cluster, founder);
    return cluster;
  }

  private void name(int cluster, int founder) {
    clusters.set(2L * cluster, IntPair.of(founder, size(cluster)));
    mentions.set(founder, IntPair.of(of(founder), cluster));
  }

  private void enter(int mention, int cluster) {
    mentions.set(mention, IntPair.of(cluster, lastNamedAfter(mention)));
    clusters.set(2L * cluster, IntPair.of(founder(cluster), size(cluster) + 1));
    arrivals.add(IntPair.of(mention, newestArrival(cluster)));
    clusters.set(2L * cluster + 1, IntPair.of((int) arrivals.size() - 1, NONE));
  }

  @Override
  public int[] members(int cluster) {
    Longs members = new Longs();
    for (int at = newestArrival(cluster); at != NONE; at = IntPair.low(arrivals.get(at))) {
      int mention = IntPair.high(arrivals.get(at));
      if (of(mention) == cluster) {
        members.add(mention);
      }
    }
    long[] distinct = members.toArray();
    int[] numbers = new int[distinct.length];
    Arrays.setAll(numbers, i -> (int) distinct[i]);
    return numbers;
  }

  @Override
  public int mentionCount() {
    return (int) mentions.size();
  }

  @Override
  public IntStream arrived(int cluster) {
    return IntStream.iterate(
            newestArrival(cluster), at -> at != NONE, at -> IntPair.low(arrivals.get(at)))
        .map(at -> IntPair.high(arrivals.get(at)))
        .filter(mention -> of(mention) == cluster);
  }
}
