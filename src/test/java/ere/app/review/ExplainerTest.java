package ere.app.review;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.domain.cluster.Link;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.testing.InventedOrganisations;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExplainerTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0);

  @Test
  void aTypedMentionIsExplainedAsItWouldBeScored() {
    assertThat(explainBeforeResolving(InventedOrganisations.rows(1, 300))).hasSizeGreaterThan(100);
  }

  @Test
  void soIsOneThatTheChainGuardHoldsBack() {
    // Only weak links show the guard at work.
    assertThat(explainBeforeResolving(SharedData.rows("data/chicago-sites.csv").subList(0, 800)))
        .anyMatch(
            one ->
                one.comparisons().stream()
                    .anyMatch(
                        evidence -> evidence.name().equals("cluster") && evidence.level() != null));
  }

  private static List<Explanation> explainBeforeResolving(List<Map<String, String>> rows) {
    EntityType type = TYPE.withMinLinkWeight(-20);
    MemoryStore store = new MemoryStore();
    Resolver resolver = Resolvers.onHeap(List.of(type), store);
    Explainer explainer = new Explainer(resolver);
    List<Explanation> all = new ArrayList<>();
    for (Map<String, String> row : rows) {
      Mention mention = Resolvers.mention(type, row);
      Map<String, List<String>> fields = new HashMap<>();
      mention
          .values()
          .fields()
          .forEach(field -> fields.put(field, mention.values().present(field)));
      for (Link link : linksIfResolved(resolver, mention)) {
        Subject stored =
            new Subject(store.all.mentions.get(link.other()).id().toString(), Map.of());
        Explanation explanation = explainer.explain(new Subject(null, fields), stored, type.name());
        assertThat(explanation.compared()).isTrue();
        assertThat(explanation.weight()).as(row.get("mention_id")).isEqualTo(link.weight());
        all.add(explanation);
      }
      Resolvers.resolve(resolver, type, List.of(row));
    }
    return all;
  }

  private static List<Link> linksIfResolved(Resolver resolver, Mention mention) {
    try (Transaction abandoned = resolver.begin(List.of())) {
      abandoned.resolve(resolver.prepare(mention, Hints.NONE));
      return abandoned.changes().mentions.get(0).links();
    }
  }
}
