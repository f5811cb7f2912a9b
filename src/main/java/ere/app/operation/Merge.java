package ere.app.operation;

import ere.domain.cluster.Clusters;
import ere.domain.cluster.Correction;
import ere.domain.cluster.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Joins whole clusters, under the id of the largest, or confirms one.
 *
 * @param clusters each as its id, or as any of its mentions: see {@link FindMentions}
 */
public record Merge(List<String> clusters, String author) implements Operation.Single<Corrected> {
  @Override
  public Corrected run(Workspace workspace) {
    FindMentions.Findings found =
        new FindMentions(clusters, FindMentions.Names.OF_A_CLUSTER).run(workspace);
    return Corrected.commit(
        workspace,
        author,
        "merge clusters",
        (resolver, transaction, number) -> {
          Clusters all = resolver.placements().clusters();
          List<Integer> named = new ArrayList<>();
          for (String reference : clusters) {
            int cluster = found.cluster(reference, resolver);
            int mention = found.mention(reference, resolver);
            named.add(all.of(mention) == cluster ? mention : all.speaker(cluster));
          }
          named.sort(
              Comparator.comparing((Integer mention) -> -all.size(all.of(mention)))
                  .thenComparing(all::founderOf));
          Correction correction = transaction.correction(number, Corrected.typeOf(named, resolver));
          named.forEach(next -> correction.same(Statement.Kind.MERGED, next, named.get(0)));
          return named;
        });
  }
}
