package ere.app.resolve;

import ere.app.resolve.OffHeapTables.ByteLog;
import ere.app.resolve.OffHeapTables.LongList;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Each mention's scores and near misses. Near misses are held by cluster number, so they follow a
 * cluster to a new id or into a merge, and forget one that has emptied.
 */
final class Answers {
  private final ClusterTable clusters;
  private final LongList addresses;
  private final ByteLog records;

  Answers(OffHeapTables tables, ClusterTable clusters) {
    this.clusters = clusters;
    addresses = tables.newList();
    records = tables.newLog();
  }

  void add(Placement placement) {
    addresses.add(write(placement));
  }

  void replace(int mention, Placement placement) {
    addresses.set(mention, write(placement));
  }

  private long write(Placement placement) {
    if (placement.confidence() == 0
        && placement.similarity() == 0
        && placement.alternatives().isEmpty()) {
      return 0;
    }
    ByteWriter out =
        new ByteWriter(64)
            .real(placement.confidence())
            .real(placement.similarity())
            .count(placement.alternatives().size());
    for (Alternative alternative : placement.alternatives()) {
      out.count(clusters.meantBy(alternative.founder())).real(alternative.score());
    }
    return records.append(out.toBytes());
  }

  /** As it stands now. */
  Placement placement(int mention) {
    return read(address(mention), mention, clusters.of(mention));
  }

  long address(int mention) {
    return addresses.get(mention);
  }

  Placement read(long address, int mention, int home) {
    int founder = clusters.founder(home);
    if (address == 0) {
      return new Placement(founder, 0, 0, List.of());
    }
    ByteReader in = new ByteReader(records.read(address));
    double confidence = in.real();
    double similarity = in.real();
    List<Alternative> alternatives = new ArrayList<>();
    Set<Integer> listed = new HashSet<>();
    for (int left = in.count(); left > 0; left--) {
      int cluster = clusters.afterMerges(in.count());
      double score = in.real();
      int other = cluster == Clusters.NONE ? founder : clusters.founder(cluster);
      if (other != founder && other != mention && listed.add(other)) {
        alternatives.add(new Alternative(other, score));
      }
    }
    return new Placement(founder, confidence, similarity, alternatives);
  }
}
