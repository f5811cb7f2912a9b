package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.PythonEngine;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.Spies;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileRenewalTest {
  private static final List<Map<String, String>> ROWS = InventedOrganisations.rows(6, 300);

  private static EntityType type(boolean normalise) {
    String yaml =
        """
        entity_fields: [legal_name, country_code]
        threshold: 0.7
        top_n: 5
        match_weight_threshold: -10
        auto_train_threshold: 0
        shortlist: {postings: 128, candidates: 16}
        splink:
          probability_two_random_records_match: 0.1
          comparisons: [{type: exact_match, field: legal_name, normalise: %s}]
          blocking_rules: [country_code]
        """;
    return ResolverConfig.read(new ConfigFile("test", yaml.formatted(normalise)), List.of())
        .types()
        .get(0);
  }

  @Test
  void mentionsAreNormalisedAgainOnceForEachChange(@TempDir Path folder) {
    try (Database database =
        Database.open(
            Databases.onDisk(folder.resolve("app.duckdb")),
            new PythonEngine(type(false)),
            "test")) {
      Resolvers.resolve(
          Resolvers.onHeap(List.of(type(false)), database.store()), type(false), ROWS);
      for (boolean normalise : List.of(true, false)) {
        EntityType type = type(normalise);
        assertThat(start(database, type))
            .as("made again at the first start")
            .hasSize(ROWS.size())
            .allMatch(row -> row.values() != null);
        assertThat(start(database, type))
            .allMatch(row -> row.values() == null)
            .extracting(Replayed::profile)
            .containsExactlyElementsOf(
                ROWS.stream()
                    .map(
                        row ->
                            new Submission(type, Resolvers.mention(type, row), Hints.NONE)
                                .profile()
                                .bytes())
                    .toList());
      }
    }
  }

  /** What a resolver is given to replay. */
  @SuppressWarnings("unchecked")
  private static List<Replayed> start(Database database, EntityType type) {
    database.reopen();
    List<Replayed> replayed = new ArrayList<>();
    Resolvers.onHeap(
        List.of(type),
        Spies.around(
            Store.class,
            database.store(),
            "replay",
            (arguments, replay) -> {
              arguments[2] = ((Consumer<Replayed>) arguments[2]).andThen(replayed::add);
              return replay.get();
            }));
    return replayed;
  }
}
