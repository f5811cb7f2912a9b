package ere.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Databases;
import ere.app.operation.Workspace;
import ere.domain.match.EntityType;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** With the Python engine's own settings, the pairs and their weights are Splink's. */
class SplinkOracleTest {
  @Test
  void pairsAndWeightsAreThoseOfSplink() throws IOException {
    // Every link is kept, however weak, so that the store shows all pairs.
    String yaml =
        Files.readString(SharedData.path("contract/examples/resolver.yaml"))
            .replace("match_weight_threshold: -10", "match_weight_threshold: -1000")
            .replace("top_n: 100", "top_n: 10000");
    EntityType type =
        ResolverConfig.read(new ConfigFile("resolver.yaml", yaml), List.of())
            .types()
            .get(0)
            .withTrainingAt(0);
    assertThat(type.shortlist()).isNull();
    List<Map<String, String>> rows = Corpora.rows("unlabelled-ted-5497");

    Map<List<String>, Double> ours = weights(type, rows);
    List<Map<String, String>> splink = SharedData.rows("oracle/splink-cold-start-pairs.csv.gz");
    for (Map<String, String> pair : splink) {
      List<String> ids = List.of(pair.get("left_id"), pair.get("right_id"));
      assertThat(ours.get(ids))
          .as("%s", ids)
          .isCloseTo(Double.parseDouble(pair.get("match_weight")), within(1e-9));
    }
    assertThat(ours).hasSize(splink.size()).hasSize(12_977);
  }

  /** A stored link stands for every earlier mention with the same profile. */
  private static Map<List<String>, Double> weights(
      EntityType type, List<Map<String, String>> rows) {
    List<ByteBuffer> profiles =
        rows.stream()
            .map(row -> type.canonical(Resolvers.mention(type, row).values()))
            .map(values -> ByteBuffer.wrap(type.matcher().profile(values).bytes()))
            .toList();
    Map<ByteBuffer, List<Integer>> twins =
        IntStream.range(0, rows.size()).boxed().collect(Collectors.groupingBy(profiles::get));
    List<String> ids = Corpora.column(rows, "mention_id");
    Map<List<String>, Double> weights = new HashMap<>();
    try (Workspace workspace =
        Databases.open(DatabaseSettings.of(null, "2GB", 0, null), List.of(type))) {
      Resolvers.resolve(Resolvers.of(workspace), type, rows);
      for (StoredLink link :
          Databases.query(
              workspace,
              sql ->
                  sql.list(
                      LINKS,
                      row -> new StoredLink(row.getInt(1), row.getInt(2), row.getDouble(3))))) {
        twins.get(profiles.get(link.other)).stream()
            .filter(twin -> twin < link.mention)
            .forEach(
                twin -> weights.put(List.of(ids.get(twin), ids.get(link.mention)), link.weight));
      }
    }
    return weights;
  }

  private static final String LINKS = "SELECT mention, other, weight FROM link_log";

  private record StoredLink(int mention, int other, double weight) {}
}
