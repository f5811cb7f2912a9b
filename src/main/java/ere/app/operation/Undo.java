package ere.app.operation;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Statements;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes back what one command merged and split.
 *
 * @param correction its number, or 0 for the latest that is still in force
 */
public record Undo(int correction, String author) implements Operation.Single<Corrected> {
  @Override
  public Corrected run(Workspace workspace) {
    int[] held = new int[1];
    // A rebuild that is under way has placed its mentions by the correction.
    return workspace
        .rewriting(
            () ->
                Corrected.commit(
                    workspace,
                    author,
                    "undo a correction",
                    (resolver, transaction, next) -> {
                      Placements placements = resolver.placements();
                      int number = correction == 0 ? latest(placements.statements()) : correction;
                      if (number < 1 || number >= next) {
                        throw new InvalidInputException(
                            "There is no correction %d. ere history lists them.".formatted(number));
                      } else if (placements.statements().isUndone(number)) {
                        throw new InvalidInputException(
                            "Correction %d is undone already.".formatted(number));
                      }
                      List<Placements.Step> steps =
                          placements.steps(number).stream()
                              .filter(step -> step.reason() != Decision.Reason.FOLLOWED)
                              .toList();
                      held[0] = transaction.undo(number);
                      Clusters clusters = placements.clusters();
                      return Stream.concat(
                              steps.stream().map(Placements.Step::mention),
                              steps.stream()
                                  .map(Placements.Step::to)
                                  .distinct()
                                  .map(clusters::continuation)
                                  .filter(cluster -> cluster != Clusters.NONE)
                                  .map(clusters::speaker))
                          .distinct()
                          .toList();
                    }))
        .holding(held[0]);
  }

  private static int latest(Statements statements) {
    return IntStream.iterate(
            statements.correctionCount(), number -> number > 0, number -> number - 1)
        .filter(number -> !statements.isUndone(number))
        .findFirst()
        .orElseThrow(() -> new InvalidInputException("There is no correction to undo."));
  }
}
