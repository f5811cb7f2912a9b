package ere.app.review;

import ere.domain.cluster.Link;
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

  private record Choice(double probability, boolean right) {}

  private final List<Choice> choices = new ArrayList<>();
  private final long repeats;

  private Choices(long repeats) {
    this.repeats = repeats;
  }

  static Choices of(Trial trial, List<Trial.Observed> labelled, long repeats) {
    Choices all = new Choices(repeats);
    for (Trial.Observed row : labelled) {
      Link best = row.best();
      if (best != null && trial.rows.get(best.other()).isLabelled()) {
        all.choices.add(
            new Choice(best.probability(), trial.rows.get(best.other()).entity() == row.entity()));
      }
    }
    return all;
  }

  /** Of the joins that this threshold allows; recall is over the rows whose entity came before. */
  public Accuracy.Score at(double threshold) {
    int joins = 0;
    int right = 0;
    for (Choice choice : choices) {
      if (choice.probability() >= threshold) {
        joins++;
        right += choice.right() ? 1 : 0;
      }
    }
    return new Accuracy.Score(
        Accuracy.Score.share(right, joins), Accuracy.Score.share(right, (double) repeats));
  }

  /** Those of some equal ranges of probability that hold a link. */
  public List<Band> calibration(int ranges) {
    Map<Integer, List<Choice>> byRange =
        choices.stream()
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
