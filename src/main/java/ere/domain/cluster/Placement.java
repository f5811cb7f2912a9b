package ere.domain.cluster;

import java.util.List;

/**
 * Where a mention was put and what else it was offered. Each cluster is given as the number of the
 * mention whose id it bore at the time.
 */
public record Placement(
    int founder, double confidence, double similarity, List<Alternative> alternatives) {
  public record Alternative(int founder, double score) {}
}
