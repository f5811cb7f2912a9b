package ere.domain.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * Places a mention under the statements in force: one that is new, rejected, updated or rebuilt.
 */
public record Placing(PlacementRule rule, Clusters clusters, Placing.Rules rules) {
  /** What people's statements demand. */
  public interface Rules {
    /** Whether a person's word keeps any of some mentions out of another cluster. */
    boolean keepsOut(int cluster, int... mentions);

    /** A mention whose cluster this one has to share, or -1. */
    int companion(int mention);
  }

  /** {@code heal} merges the clusters that the links which are allowed bridge. */
  public Placement place(int mention, List<Link> bestFirst, Consumer<List<Link>> heal) {
    int companion = rules.companion(mention);
    if (bestFirst.isEmpty() && companion < 0) {
      return new Placement(mention, 0, 0, List.of());
    }
    Map<Integer, Boolean> keptOut = new HashMap<>();
    IntPredicate isKeptOut =
        cluster -> keptOut.computeIfAbsent(cluster, any -> rules.keepsOut(cluster, mention));
    List<Link> links = new ArrayList<>(bestFirst);
    links.removeIf(link -> isKeptOut.test(clusters.of(link.other())));
    if (companion < 0) {
      heal.accept(links);
      return rule.place(mention, rule.rank(links, clusters));
    }
    int home = clusters.of(companion);
    double score =
        links.stream()
            .filter(link -> clusters.of(link.other()) == home)
            .findFirst()
            .map(Link::probability)
            .orElse(0.0);
    return rule.curated(clusters.founder(home), score, rule.rank(links, clusters));
  }
}
