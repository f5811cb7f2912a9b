package ere.app.operation;

import ere.domain.cluster.Clusters;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes mentions out of their clusters, together with their twins.
 *
 * @param mentions see {@link FindMentions}
 */
public record Split(List<String> mentions, String author) implements Operation.Single<Corrected> {
  @Override
  public Corrected run(Workspace workspace) {
    FindMentions.Findings found =
        new FindMentions(mentions, FindMentions.Names.OF_A_ROW).run(workspace);
    return Corrected.commit(
        workspace,
        author,
        "split mentions off",
        (resolver, transaction, number) -> {
          List<Integer> named =
              mentions.stream().map(reference -> found.mention(reference, resolver)).toList();
          Clusters clusters = resolver.placements().clusters();
          List<Integer> left = named.stream().map(clusters::of).distinct().toList();
          transaction.correction(number, Corrected.typeOf(named, resolver)).split(named);
          return Stream.concat(named.stream(), left.stream().map(clusters::speaker)).toList();
        });
  }
}
