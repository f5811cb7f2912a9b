package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.app.store.NewMention;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.match.ShortlistBudget;
import ere.domain.mention.Hints;
import ere.testing.EntityTypeVariants;
import ere.testing.InventedOrganisations;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mentions that are compared ahead of their turns get the links that they would get one by one. */
class LookAheadTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void linksAreThoseOfOneMentionAtATime(int seed) {
    // A small budget is spent on neighbours, which are what a look ahead has to foresee.
    EntityType type =
        seed % 2 == 0
            ? TYPE
            : EntityTypeVariants.withShortlist(TYPE, new ShortlistBudget(8, 4, 0.7));
    List<Submission> submissions = crowded(type, new Random(seed));

    List<String> oneByOne = outcomes(type, submissions, false);

    assertThat(outcomes(type, submissions, true)).isEqualTo(oneByOne);
    assertThat(oneByOne).anyMatch(outcome -> outcome.startsWith("UPDATED"));
    assertThat(oneByOne).anyMatch(outcome -> outcome.startsWith("CONFLICT"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void placementsAreTheSameHoweverManyPairsAreRuledOut(int seed) {
    List<Map<String, String>> rows = InventedOrganisations.rows(seed, 2_000);
    List<Candidate> ofAllPairs = placements(TYPE.withMinLinkWeight(Double.NEGATIVE_INFINITY), rows);
    assertThat(ofAllPairs).anyMatch(placement -> placement.confidence() > 0);
    assertThat(placements(TYPE, rows)).isEqualTo(ofAllPairs);
    assertThat(placements(TYPE.withoutNearMisses(), rows)).isEqualTo(ofAllPairs);
  }

  private static List<Candidate> placements(EntityType type, List<Map<String, String>> rows) {
    return Resolvers.resolve(Resolvers.onHeap(List.of(type), new MemoryStore()), type, rows)
        .stream()
        .map(Outcome::placement)
        .toList();
  }

  /** Few names, numbers and ids, so that neighbours share words, are twins, repeat and conflict. */
  private static List<Submission> crowded(EntityType type, Random random) {
    List<Map<String, String>> rows = InventedOrganisations.rows(random.nextLong(), 700);
    for (int from = 0; from < rows.size(); from += 200) {
      rows.subList(from, from + 100).sort(Comparator.comparing(row -> row.get("legal_name")));
    }
    List<Submission> submissions = new ArrayList<>();
    for (Map<String, String> row : rows) {
      switch (random.nextInt(30)) {
        case 0, 1, 2, 3, 4, 5 -> row.put("identifier", "HRB " + (1_000 + submissions.size() / 40));
        case 6 -> row.remove("country_code");
        case 7 ->
            row.put(
                "mention_id",
                rows.get(Math.max(0, submissions.size() - random.nextInt(90))).get("mention_id"));
        default -> {}
      }
      submissions.add(new Submission(type, Resolvers.mention(type, row), Hints.NONE));
    }
    return submissions;
  }

  private static List<String> outcomes(EntityType type, List<Submission> all, boolean announced) {
    Resolver resolver = Resolvers.onHeap(List.of(type), new MemoryStore());
    List<String> outcomes = new ArrayList<>();
    try (Transaction transaction = resolver.begin(announced ? all : List.of())) {
      for (int i = 0; i < all.size(); i++) {
        // One that is passed over, like one that updates, is not what was foreseen.
        if (i % 150 != 149) {
          Outcome outcome =
              i % 2 == 0
                  ? transaction.load(all.get(i), new Loading(true, false, List.of(), "test"))
                  : transaction.resolve(all.get(i));
          outcomes.add(outcome.guard() + " " + outcome.candidates());
        }
      }
      for (NewMention mention : transaction.changes().mentions) {
        outcomes.add("cut " + mention.shortlistCut());
        mention.links().forEach(link -> outcomes.add(link.other() + link.evidence().toString()));
      }
    }
    return outcomes;
  }
}
