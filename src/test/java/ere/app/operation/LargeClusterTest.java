package ere.app.operation;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Databases;
import ere.app.resolve.Resolver;
import ere.app.resolve.Sending;
import ere.app.resolve.Transaction;
import ere.domain.cluster.Clusters;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.testing.Resolvers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Curation of clusters of hundreds of mentions. */
class LargeClusterTest {
  private static final List<EntityType> TYPES =
      ResolverConfig.bundled().types().stream().map(type -> type.withTrainingAt(0)).toList();
  private static final EntityType TYPE = TYPES.get(0);
  private static final int SIZE = 400;
  private static final int BULK = 100;

  @TempDir Path folder;
  private final List<Map<String, String>> rows = new ArrayList<>();
  private Workspace workspace;

  @BeforeEach
  void open() {
    workspace = Databases.open(Databases.onDisk(folder.resolve("app.duckdb")), TYPES);
  }

  @AfterEach
  void close() {
    workspace.close();
  }

  @Test
  void aBulkRejectionFromTheOldestOnRenamesTheClusterOnlyAFewTimes() {
    addTwins();
    bulk(BULK, new Hints(List.of(), List.of(id(0))));

    assertThat(sizeAround(SIZE - 1)).isEqualTo(SIZE - BULK);
    assertThat(Resolvers.of(workspace).decisionCount()).isLessThan(5 * SIZE);
  }

  @Test
  void aBulkAssignmentFromTheOldestOnKeepsAFewStatementsForEach() {
    addTwins();
    add("Reiher Linsen AG");
    bulk(BULK, new Hints(List.of(id(SIZE)), List.of()));

    assertThat(sizeAround(SIZE)).isEqualTo(BULK + 1);
    assertThat(Resolvers.of(workspace).placements().statements().all().count())
        .isLessThan(5L * BULK);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, BULK, SIZE - 10})
  void aRebuildKeepsRejectedTwinsAloneAndTheOthersTogether(int rejected) {
    addTwins();
    bulk(rejected, new Hints(List.of(), List.of(id(0))));

    assertThat(workspace.call(new Rebuild(true, 0, "test")).moved()).isZero();
    assertThat(sizeAround(SIZE - 1)).isEqualTo(SIZE - rejected);
  }

  @Test
  void aRebuildKeepsAMentionFromAllOfTheClusterThatItWasSplitOff() {
    for (int i = 0; i < 100; i++) {
      add("Heronkranich Optikw%crke Quellwa%cser GmbH".formatted('a' + i % 10, 'k' + i / 10));
    }
    assertThat(sizeAround(0)).isEqualTo(100);
    workspace.call(new Split(List.of("0"), "test"));
    int left = sizeAround(0);

    workspace.call(new Rebuild(true, 0, "test"));

    assertThat(sizeAround(0)).isEqualTo(left);
    assertThat(sizeAround(99)).isEqualTo(100 - left);
  }

  @Test
  void decisionsOnATypeThatIsNoLongerConfiguredAreStillReplayed() {
    addTwins();
    bulk(1, new Hints(List.of(), List.of(id(0))));
    workspace.close();

    workspace = Databases.open(Databases.onDisk(folder.resolve("app.duckdb")), TYPES.subList(1, 2));

    assertThat(sizeAround(1)).isEqualTo(SIZE - 1);
  }

  private void addTwins() {
    IntStream.range(0, SIZE).forEach(i -> rows.add(row("Heron Optics GmbH")));
    Resolvers.resolve(Resolvers.of(workspace), TYPE, rows);
  }

  private void add(String name) {
    rows.add(row(name));
    Resolvers.resolve(Resolvers.of(workspace), TYPE, List.of(rows.get(rows.size() - 1)));
  }

  private Map<String, String> row(String name) {
    return Map.of(
        "mention_id", Integer.toString(rows.size()),
        "legal_name", name,
        "country_code", "DEU",
        "post_name", "Kiel",
        "thoroughfare", "Hafenstraße 4");
  }

  /** The same hints for the oldest mentions, sent before any notification is read. */
  private void bulk(int mentions, Hints hints) {
    Resolver resolver = Resolvers.of(workspace);
    try (Transaction transaction = resolver.begin(List.of())) {
      for (int i = 0; i < mentions; i++) {
        transaction.resolve(
            resolver.prepare(Resolvers.mention(TYPE, rows.get(i)), hints),
            new Sending(i + 1, Instant.MAX));
      }
      transaction.commit();
    }
  }

  private String id(int mention) {
    return Resolvers.of(workspace).id(mention).toString();
  }

  private int sizeAround(int mention) {
    Clusters clusters = Resolvers.of(workspace).placements().clusters();
    return clusters.size(clusters.of(mention));
  }
}
