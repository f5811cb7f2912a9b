package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.accuracy.Corpora;
import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.app.operation.Workspace;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.testing.EntityTypeVariants;
import ere.testing.InventedOrganisations;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
  private static final EntityType SHORTLIST =
      ResolverConfig.bundled().types().get(0).withTrainingAt(120);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void answersDoNotDependOnBiteSizeOrRestarts(boolean shortlist) {
    EntityType type = shortlist ? SHORTLIST : EntityTypeVariants.withShortlist(SHORTLIST, null);
    List<Map<String, String>> rows = InventedOrganisations.rows(1, shortlist ? 1_100 : 260);
    List<List<Candidate>> whole = answers(type, rows, 500, 500);

    assertThat(whole.stream().map(answer -> answer.get(0).cluster()).distinct().count())
        .isBetween(50L, rows.size() - 50L);
    assertThat(
            IntStream.range(0, rows.size())
                .filter(row -> !whole.get(row).equals(whole.get(rows.size() + row)))
                .mapToObj(row -> whole.get(rows.size() + row).get(0).cluster()))
        .as("the clusters of repeats that differ from their first answer")
        .isSubsetOf(healed(type, rows));
    assertThat(answers(type, rows, 7, 119)).isEqualTo(whole);
    assertThat(answers(type, rows, 1, 120)).isEqualTo(whole);
  }

  @Test
  void aRolledBackTransactionLeavesNoTrace() {
    List<Map<String, String>> rows = InventedOrganisations.rows(2, 600);
    List<Outcome> clean =
        Resolvers.resolve(Resolvers.onHeap(List.of(SHORTLIST), new MemoryStore()), SHORTLIST, rows);

    Resolver resolver = Resolvers.onHeap(List.of(SHORTLIST), new MemoryStore());
    List<Outcome> disturbed = new ArrayList<>();
    for (int from = 0; from < rows.size(); from += 100) {
      try (Transaction abandoned = resolver.begin(List.of())) {
        for (Map<String, String> row : rows.subList(from + 1, rows.size())) {
          Mention mention = Resolvers.mention(SHORTLIST, row);
          abandoned.resolve(
              resolver.prepare(
                  mention,
                  new Hints(List.of(), List.of(clean.get(0).placement().cluster().toString()))));
        }
      }
      disturbed.addAll(Resolvers.resolve(resolver, SHORTLIST, rows.subList(from, from + 100)));
    }

    assertThat(disturbed.stream().map(Outcome::candidates).toList())
        .isEqualTo(clean.stream().map(Outcome::candidates).toList());
  }

  /** The clusters that took in another one. */
  private static List<MentionId> healed(EntityType type, List<Map<String, String>> rows) {
    List<MentionId> with = Corpora.clusters(type, rows);
    List<MentionId> without =
        Corpora.clusters(EntityTypeVariants.withMergeThreshold(type, 1), rows);
    return IntStream.range(0, rows.size())
        .filter(row -> !with.get(row).equals(without.get(row)))
        .mapToObj(with::get)
        .toList();
  }

  /** The first answers, and then those to the same rows sent again. */
  private List<List<Candidate>> answers(
      EntityType type, List<Map<String, String>> rows, int bite, int restartEvery) {
    DatabaseSettings settings = Databases.onDisk(folder.resolve(bite + ".duckdb"));
    List<List<Candidate>> answers = new ArrayList<>();
    while (answers.size() < rows.size()) {
      try (Workspace workspace = Databases.open(settings, List.of(type))) {
        for (int end = Math.min(rows.size(), answers.size() + restartEvery);
            answers.size() < end; ) {
          Resolvers.resolve(
                  Resolvers.of(workspace),
                  type,
                  rows.subList(answers.size(), Math.min(end, answers.size() + bite)))
              .forEach(outcome -> answers.add(outcome.candidates()));
        }
      }
    }
    // A repeat tells where the mention is now, which healing may have changed.
    try (Workspace workspace = Databases.open(settings, List.of(type))) {
      Resolvers.resolve(Resolvers.of(workspace), type, rows)
          .forEach(outcome -> answers.add(outcome.candidates()));
    }
    return answers;
  }
}
