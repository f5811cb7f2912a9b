package ere.app.operation;

import ere.domain.cluster.Clusters;
import ere.domain.cluster.Correction;
import java.util.Comparator;
import java.util.List;

/**
 * Joins whole clusters, under the id of the largest.
 *
 * @param clusters each as its id, or as any of its mentions: see {@link FindMentions}
 */
public record Merge(List<String> clusters, String author) implements Operation.Single<Corrected> {
  @Override
  public Corrected run(Workspace workspace) {
    FindMentions.Found found = new FindMentions(clusters).run(workspace);
    return Corrected.commit(
        workspace,
        author,
        "merge clusters",
        (resolver, transaction, number) -> {
          Clusters all = resolver.placements().clusters();
          List<Integer> largestFirst =
              clusters.stream()
                  .map(reference -> FindMentions.cluster(reference, found, resolver))
                  .distinct()
                  .sorted(
                      Comparator.comparing((Integer cluster) -> -all.size(cluster))
                          .thenComparing(all::founder))
                  .map(all::speaker)
                  .toList();
          Correction correction =
              transaction.correction(number, Corrected.typeOf(largestFirst, resolver));
          largestFirst.stream().skip(1).forEach(next -> correction.same(next, largestFirst.get(0)));
          return largestFirst;
        });
  }
}
