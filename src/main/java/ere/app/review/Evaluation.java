package ere.app.review;

import ere.app.store.ModelVersion;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/**
 * How well some labelled rows were resolved.
 *
 * @param floor the accuracy of grouping by equal {@code floorFields}
 * @param model the one in force after the last row
 */
public record Evaluation(
    EntityType type,
    int labelled,
    int unlabelled,
    Accuracy accuracy,
    Accuracy floor,
    List<String> floorFields,
    Blocking blocking,
    ModelVersion model,
    int entities,
    int clusters,
    Choices choices,
    List<Mistakes> mistakes) {
  /**
   * @param rows of the rows whose entity came before, the share that was scored against it
   * @param pairs of the pairs of one entity, the share that passes a rule
   * @param cut the searches that ran out of budget
   */
  public record Blocking(double rows, double pairs, int cut) {}

  /** Each threshold that is worth trying, from the lowest. Only the present one is no estimate. */
  public List<Choices.Trade> thresholds() {
    return DoubleStream.concat(
            DoubleStream.of(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99),
            DoubleStream.of(type.threshold()))
        .distinct()
        .sorted()
        .mapToObj(at -> new Choices.Trade(at, choices.at(at)))
        .toList();
  }

  static Evaluation of(Trial trial, Function<Set<Integer>, Map<Integer, LabelledMention>> lookUp) {
    List<Trial.Observed> rows = trial.rows.stream().filter(Trial.Observed::isLabelled).toList();
    if (rows.isEmpty()) {
      throw new InvalidInputException("No row has a label, so there is nothing to measure.");
    }
    long[] entities = rows.stream().mapToLong(Trial.Observed::entity).toArray();
    long[] clusters = rows.stream().mapToLong(Trial.Observed::founder).toArray();
    long repeats = rows.stream().filter(row -> row.previous() >= 0).count();

    return new Evaluation(
        trial.type,
        rows.size(),
        trial.rows.size() - rows.size(),
        Accuracy.of(entities, clusters),
        Accuracy.of(entities, rows.stream().mapToLong(Trial.Observed::exactName).toArray()),
        trial.exactName.fields(),
        new Blocking(
            Accuracy.Score.share(
                (double) rows.stream().filter(Trial.Observed::reachable).count(), (double) repeats),
            Accuracy.Score.share(trial.truePairsPassing, trial.truePairs),
            trial.shortlistsCut),
        trial.resolver.model(trial.type.name()),
        Accuracy.sizes(entities).size(),
        Accuracy.sizes(clusters).size(),
        new Choices(trial.rows, trial.type.threshold()),
        Mistakes.of(trial, rows, lookUp));
  }
}
