package ere.app.review;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How well clusters agree with true entities: by pairs of mentions, and B-cubed, by mentions.
 *
 * @param wrongJoins how many times a cluster took in another entity
 * @param missedJoins how many times an entity came into another cluster
 */
public record Accuracy(Score pairwise, Score bCubed, int wrongJoins, int missedJoins) {
  /** Each from 0 to 1. */
  public record Score(double precision, double recall) {
    /** With nothing to get right, nothing was got wrong. */
    public static double share(double part, double whole) {
      return whole == 0 ? 1 : part / whole;
    }

    public double f1() {
      return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
  }

  /** Takes each mention's entity and cluster. Pairs are counted, never listed. */
  public static Accuracy of(long[] entities, long[] clusters) {
    record Cell(long entity, long cluster) {}
    Map<Long, Long> entitySizes = sizes(entities);
    Map<Long, Long> clusterSizes = sizes(clusters);
    Map<Cell, Long> cells = new LinkedHashMap<>();
    for (int i = 0; i < entities.length; i++) {
      cells.merge(new Cell(entities[i], clusters[i]), 1L, Long::sum);
    }
    double precision = 0;
    double recall = 0;
    for (Map.Entry<Cell, Long> cell : cells.entrySet()) {
      double square = (double) cell.getValue() * cell.getValue();
      precision += square / requireNonNull(clusterSizes.get(cell.getKey().cluster()));
      recall += square / requireNonNull(entitySizes.get(cell.getKey().entity()));
    }
    double right = pairs(cells.values());
    return new Accuracy(
        new Score(
            Score.share(right, pairs(clusterSizes.values())),
            Score.share(right, pairs(entitySizes.values()))),
        new Score(Score.share(precision, entities.length), Score.share(recall, entities.length)),
        cells.size() - clusterSizes.size(),
        cells.size() - entitySizes.size());
  }

  /** How many mentions each group has. */
  public static Map<Long, Long> sizes(long[] groups) {
    return Arrays.stream(groups)
        .boxed()
        .collect(Collectors.groupingBy(group -> group, Collectors.counting()));
  }

  private static double pairs(Collection<Long> sizes) {
    return sizes.stream().mapToDouble(size -> size * (size - 1) / 2.0).sum();
  }
}
