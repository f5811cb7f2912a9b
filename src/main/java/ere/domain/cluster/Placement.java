package ere.domain.cluster;

import java.util.List;

/**
 * Where a mention was put and what else it was offered. Each cluster is given as the number of the
 * mention whose id it bore at the time.
 */
public record Placement(
    int founder, double confidence, double similarity, List<Alternative> alternatives) {
  static final Placement NOWHERE = new Placement(Clusters.NONE, 0, 0, List.of());

  public record Alternative(int founder, double score) {}

  public Placement in(int otherFounder) {
    return new Placement(otherFounder, confidence, similarity, alternatives);
  }

  public Placement scored(double newConfidence, double newSimilarity) {
    return new Placement(founder, newConfidence, newSimilarity, alternatives);
  }

  public Placement offering(List<Alternative> others) {
    return new Placement(founder, confidence, similarity, others);
  }
}
