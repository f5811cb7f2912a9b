package ere.adapter.rdf;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.resolve.Resolver;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The default models on the procedures and organisations of real notices. */
class RealMentionsResolveTest {
  @Test
  void noTwoProceduresMergeAndNearlyEachFindsItsCopy() throws IOException {
    List<Values> procedures = RealNoticesTest.readEach("PROCEDURE");
    int count = procedures.size();
    List<MentionId> clusters =
        clusters(1, Stream.concat(procedures.stream(), procedures.stream()).toList());
    assertThat(clusters.subList(0, count)).doesNotHaveDuplicates();
    assertThat(
            IntStream.range(0, count).filter(i -> clusters.get(i).equals(clusters.get(count + i))))
        .hasSizeGreaterThanOrEqualTo(16);
  }

  @Test
  void eachOrganisationFindsItsCopy() throws IOException {
    List<Values> organisations = RealNoticesTest.readEach("ORGANISATION");
    int count = organisations.size();
    List<MentionId> clusters =
        clusters(0, Stream.concat(organisations.stream(), organisations.stream()).toList());
    assertThat(clusters.subList(count, 2 * count)).isEqualTo(clusters.subList(0, count));
  }

  private static List<MentionId> clusters(int typeIndex, List<Values> mentions) {
    EntityType type = ResolverConfig.bundled().types().get(typeIndex);
    Resolver resolver = Resolvers.onHeap(List.of(type), new MemoryStore());
    return resolver
        .resolve(
            IntStream.range(0, mentions.size())
                .mapToObj(
                    i ->
                        new Mention(
                            new Triad("test", "" + i, type.name()),
                            type.name(),
                            mentions.get(i),
                            "test"))
                .map(mention -> resolver.prepare(mention, Hints.NONE))
                .toList())
        .stream()
        .map(outcome -> outcome.placement().cluster())
        .toList();
  }
}
