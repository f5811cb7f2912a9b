package ere.domain.cluster;

import ere.domain.cluster.Placement.Alternative;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Places a mention under the statements in force: one that is new, rejected, updated or rebuilt.
 */
public record Placing(PlacementRule rule, Clusters clusters, Placing.Rules rules) {
  /** What people's statements demand. */
  public interface Rules extends Healing.Veto {
    /** A mention whose cluster this one has to share, or -1. */
    int companion(int mention);

    boolean keepsOut(int mention, int cluster);

    /**
     * Whether a mention goes where a person has put its twin. After a mere hint they must also
     * match: one "John Smith" says nothing of the next.
     */
    boolean follows(int mention, int twin, boolean matches);
  }

  /** {@code with} is the mention that it had to go with, or -1 if the model decided. */
  public record Placed(Placement placement, int with) {}

  /** For a stored mention, which heals nothing. */
  Placed place(int mention, List<Link> bestFirst) {
    return place(mention, bestFirst, null, links -> {});
  }

  /**
   * @param twin to the twin that it may have to follow
   * @param heal merges the clusters that some links bridge
   */
  public Placed place(
      int mention, List<Link> bestFirst, @Nullable Link twin, Consumer<List<Link>> heal) {
    List<Link> links = bestFirst.isEmpty() ? bestFirst : allowed(mention, bestFirst);
    int companion = rules.companion(mention);
    if (companion >= 0) {
      List<Alternative> ranked = rule.rank(links, clusters);
      int founder = clusters.founderOf(companion);
      double score =
          ranked.stream()
              .filter(near -> near.founder() == founder)
              .mapToDouble(Alternative::score)
              .findAny()
              .orElse(0);
      return new Placed(rule.curated(founder, score, ranked), companion);
    }
    heal.accept(links);
    List<Alternative> ranked = rule.rank(links, clusters);
    Placement placement = rule.place(mention, ranked);
    if (twin != null && clusters.founderOf(twin.other()) != placement.founder()) {
      double score = twin.probability();
      boolean matches = score >= rule.threshold();
      if (rules.follows(mention, twin.other(), matches)
          && !rules.keepsOut(mention, clusters.of(twin.other()))) {
        Placement bound = rule.curated(clusters.founderOf(twin.other()), score, ranked);
        return new Placed(matches ? bound.scored(score, score) : bound, twin.other());
      }
    }
    return new Placed(placement, -1);
  }

  private List<Link> allowed(int mention, List<Link> links) {
    Map<Integer, Boolean> keptOut = new HashMap<>();
    List<Link> allowed = new ArrayList<>(links);
    allowed.removeIf(
        link ->
            keptOut.computeIfAbsent(
                clusters.of(link.other()), cluster -> rules.keepsOut(mention, cluster)));
    return allowed;
  }
}
