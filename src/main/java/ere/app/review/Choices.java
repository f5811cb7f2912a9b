package ere.app.review;

import ere.domain.cluster.Link;
import ere.domain.cluster.Partition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Each row's best link, which decides where it goes, and whether that leads to its own entity. */
public final class Choices {
  /** The links whose probability lies in one range. */
  public record Band(
      double from, double to, int links, double meanProbability, double shareRight) {}

  /** What a threshold gives. */
  public record Trade(double threshold, Accuracy accuracy) {}

  private record Choice(double probability, boolean right) {}

  private final List<Trial.Observed> rows;

  private final double present;

  /**
   * @param present the threshold at which the rows were resolved
   */
  Choices(List<Trial.Observed> rows, double present) {
    this.rows = rows;
    this.present = present;
  }

  /**
   * If each row joined its best link from this threshold on, and the same clusters merged later.
   */
  Accuracy at(double threshold) {
    Partition<Integer> clusters = new Partition<>();
    for (Trial.Observed row : rows) {
      Link best = row.best();
      if (best != null && best.probability() >= threshold) {
        clusters.join(best.other(), row.number());
      }
      if (best == null || best.probability() < present) {
        clusters.join(row.founder(), row.number());
      }
    }
    List<Trial.Observed> labelled = rows.stream().filter(Trial.Observed::isLabelled).toList();
    return Accuracy.of(
        labelled.stream().mapToLong(Trial.Observed::entity).toArray(),
        labelled.stream().mapToLong(row -> clusters.of(row.number())).toArray());
  }

  private List<Choice> choices() {
    List<Choice> choices = new ArrayList<>();
    for (Trial.Observed row : rows) {
      Link best = row.best();
      if (best != null && row.isLabelled() && rows.get(best.other()).isLabelled()) {
        choices.add(
            new Choice(best.probability(), rows.get(best.other()).entity() == row.entity()));
      }
    }
    return choices;
  }

  /** Those of some equal ranges of probability that hold a link. */
  public List<Band> calibration(int ranges) {
    Map<Integer, List<Choice>> byRange =
        choices().stream()
            .collect(
                Collectors.groupingBy(
                    choice -> (int) (choice.probability() * ranges),
                    TreeMap::new,
                    Collectors.toList()));
    List<Band> bands = new ArrayList<>();
    byRange.forEach(
        (range, held) ->
            bands.add(
                new Band(
                    (double) range / ranges,
                    (range + 1.0) / ranges,
                    held.size(),
                    held.stream().mapToDouble(Choice::probability).sum() / held.size(),
                    (double) held.stream().filter(Choice::right).count() / held.size())));
    return bands;
  }
}
