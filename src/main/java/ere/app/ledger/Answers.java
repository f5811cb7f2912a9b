package ere.app.ledger;

import ere.app.ledger.OffHeapTables.ByteLog;
import ere.app.ledger.OffHeapTables.LongList;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Placement;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Each mention's scores, near misses and exclusions. They are held by cluster number, so they
 * follow a cluster to a new id and forget one that has emptied.
 */
final class Answers {
  private final Clusters clusters;
  private final LongList addresses;
  private final ByteLog records;

  Answers(OffHeapTables tables, Clusters clusters) {
    this.clusters = clusters;
    addresses = tables.newList();
    records = tables.newLog();
  }

  void add(Placement placement) {
    addresses.add(write(placement, List.of()));
  }

  void replace(int mention, Placement placement, List<Integer> excludedFounders) {
    addresses.set(mention, write(placement, excludedFounders));
  }

  private long write(Placement placement, List<Integer> excludedFounders) {
    if (placement.confidence() == 0
        && placement.similarity() == 0
        && placement.alternatives().isEmpty()
        && excludedFounders.isEmpty()) {
      return 0;
    }
    ByteWriter out = new ByteWriter().count(excludedFounders.size());
    for (int founder : excludedFounders) {
      out.count(clusters.of(founder));
    }
    out.real(placement.confidence())
        .real(placement.similarity())
        .count(placement.alternatives().size());
    for (Placement.Alternative alternative : placement.alternatives()) {
      out.count(clusters.of(alternative.founder())).real(alternative.score());
    }
    return records.append(out.toBytes());
  }

  /** As it stands now. */
  Placement placement(int mention) {
    int founder = clusters.founder(clusters.of(mention));
    long address = addresses.get(mention);
    if (address == 0) {
      return new Placement(founder, 0, 0, List.of());
    }
    ByteReader in = new ByteReader(records.read(address));
    readClusters(in);
    double confidence = in.real();
    double similarity = in.real();
    List<Placement.Alternative> alternatives = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      Placement.Alternative alternative =
          new Placement.Alternative(clusters.founder(in.count()), in.real());
      if (alternative.founder() != Clusters.NONE) {
        alternatives.add(alternative);
      }
    }
    return new Placement(founder, confidence, similarity, alternatives);
  }

  /** The numbers of the clusters barred to a mention. */
  Set<Integer> excluded(int mention) {
    long address = addresses.get(mention);
    Set<Integer> excluded = new TreeSet<>();
    if (address != 0) {
      Arrays.stream(readClusters(new ByteReader(records.read(address))))
          .filter(cluster -> clusters.size(cluster) > 0)
          .forEach(excluded::add);
    }
    return excluded;
  }

  private static int[] readClusters(ByteReader in) {
    int[] numbers = new int[in.count()];
    Arrays.setAll(numbers, unused -> in.count());
    return numbers;
  }
}
