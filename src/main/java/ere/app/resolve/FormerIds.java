package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.text.Hashes;
import java.util.Set;
import java.util.stream.Collectors;

/** The ids that each mention's cluster has had since the mention's own last request. */
final class FormerIds {
  private final KeyedLists founders;

  /** For each cluster that has been renamed, one more than the founder that it had before. */
  private final LongMap renamedFrom;

  FormerIds(OffHeapTables tables) {
    founders = new KeyedLists(tables);
    renamedFrom = tables.newMap();
  }

  Set<Integer> of(int mention) {
    return founders.get(mention).boxed().collect(Collectors.toSet());
  }

  /** Before the decision is applied to the clusters. */
  void note(Decision decision, Clusters clusters) {
    int mention = decision.mention();
    long cluster = Hashes.mix(clusters.of(mention) + 1L);
    int next = decision.placement().founder();
    Reason reason = decision.reason();
    if (reason == Reason.FOLLOWED) {
      // Format 1 did not record the former founder.
      if (decision.other() >= 0) {
        founders.add(mention, decision.other());
        renamedFrom.put(cluster, decision.other() + 1L);
      }
    } else if (reason.isNotified()) {
      // One that leaves with its cluster's id was never told of the id that the others took.
      boolean tookTheId = renamedFrom.get(cluster) == next + 1L && !of(mention).contains(next);
      if (next != clusters.founderOf(mention) && !tookTheId) {
        founders.add(mention, clusters.founderOf(mention));
      }
    } else if (reason != Reason.PARTED && reason != Reason.RENUMBERED) {
      founders.clear(mention);
    }
  }
}
