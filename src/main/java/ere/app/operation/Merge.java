package ere.app.operation;

import ere.domain.cluster.Clusters;
import ere.domain.cluster.Correction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
          Map<Integer, Integer> named = new HashMap<>();
          for (String reference : clusters) {
            int cluster = FindMentions.cluster(reference, found, resolver);
            int mention = FindMentions.number(reference, found, resolver);
            // The very rows that were named are bound, so that no rebuild can part them.
            named.putIfAbsent(cluster, all.of(mention) == cluster ? mention : all.speaker(cluster));
          }
          List<Integer> largestFirst =
              named.values().stream()
                  .sorted(
                      Comparator.comparing((Integer mention) -> -all.size(all.of(mention)))
                          .thenComparing(all::founderOf))
                  .toList();
          Correction correction =
              transaction.correction(number, Corrected.typeOf(largestFirst, resolver));
          largestFirst.stream().skip(1).forEach(next -> correction.same(next, largestFirst.get(0)));
          return largestFirst;
        });
  }
}
