package ere.app.review;

import ere.app.store.ModelVersion;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    Collection<Long> entitySizes,
    Collection<Long> clusterSizes,
    Choices choices,
    List<Mistake> wrongMerges,
    List<Mistake> misses) {
  /**
   * @param rows of the rows whose entity came before, the share that was scored against it
   * @param pairs of the pairs of one entity, the share that passes a rule
   * @param cut the searches that ran out of budget
   */
  public record Blocking(double rows, double pairs, int cut) {}

  /** The numbers of the rows in the mistakes. */
  public Set<Integer> rowsNamed() {
    return Stream.concat(wrongMerges.stream(), misses.stream())
        .flatMap(one -> Stream.of(one.row(), one.earlier()))
        .collect(Collectors.toSet());
  }

  static Evaluation of(Trial trial) {
    List<Trial.Observed> rows = trial.rows.stream().filter(Trial.Observed::isLabelled).toList();
    if (rows.isEmpty()) {
      throw new InvalidInputException("No row has a label, so there is nothing to measure.");
    }
    long[] entities = rows.stream().mapToLong(Trial.Observed::entity).toArray();
    long[] clusters = rows.stream().mapToLong(Trial.Observed::founder).toArray();
    long repeats = rows.stream().filter(row -> row.previous() >= 0).count();
    Mistakes mistakes = new Mistakes(trial, rows);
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
        Accuracy.sizes(entities).values(),
        Accuracy.sizes(clusters).values(),
        Choices.of(trial, rows, repeats),
        mistakes.wrongMerges(),
        mistakes.misses());
  }
}
