package ere.app.review;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.resolve.Turns;
import ere.domain.cluster.Clusters;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.InventedOrganisations;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeciderTest {
  private static final int ROWS = 150;

  /** The rulings follow a made-up truth that cuts across the model's clusters. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void everyRulingHoldsOnceIsEnoughAndUndoTakesAllBack(long seed) {
    List<Map<String, String>> rows = InventedOrganisations.rows(seed, ROWS);
    Resolver resolver = Resolvers.onHeap(List.of(ORGANISATION), new MemoryStore());
    Resolvers.resolve(resolver, ORGANISATION, rows);
    Clusters clusters = resolver.placements().clusters();
    Set<List<Integer>> before = partition(clusters);
    Random random = new Random(seed);
    Map<ByteBuffer, Integer> truth = new HashMap<>();
    int[] entity = new int[ROWS];
    Arrays.setAll(
        entity,
        row ->
            truth.computeIfAbsent(
                ByteBuffer.wrap(new Inspector(resolver).profile(row).bytes()),
                any -> random.nextInt(3)));
    Map<Ruling, List<Integer>> asked = new LinkedHashMap<>();
    for (int line = 0; line < 90; line++) {
      int a = random.nextInt(ROWS);
      int[] mates = clusters.members(clusters.of(a));
      int b = random.nextBoolean() ? random.nextInt(ROWS) : mates[random.nextInt(mates.length)];
      Pair pair = new Pair(ORGANISATION.name(), side(rows.get(a)), side(rows.get(b)));
      asked.put(
          new Ruling("sheet", line, entity[a] == entity[b], Pair.ofKey(pair.key()).orElseThrow()),
          List.of(a, b));
    }
    Rulings rulings = new Rulings(List.copyOf(asked.keySet()), List.of(ORGANISATION));

    assertThat(decide(rulings, resolver).correction()).isEqualTo(1);
    asked.forEach(
        (ruling, pair) ->
            assertThat(clusters.of(pair.get(0)) == clusters.of(pair.get(1)))
                .as("line %d", ruling.line())
                .isEqualTo(ruling.same()));
    assertThat(resolver.placements().statements().correctionCount()).isEqualTo(1);
    int decisions = resolver.decisionCount();
    assertThat(decide(rulings, resolver).correction()).as("a second time").isEqualTo(2);
    assertThat(resolver.decisionCount()).as("no placement changes").isEqualTo(decisions);

    try (Transaction transaction = resolver.begin(List.of())) {
      transaction.undo(2);
      transaction.undo(1);
      transaction.commit();
    }
    assertThat(partition(clusters)).isEqualTo(before);
    assertThat(resolver.placements().statements().all()).isEmpty();
  }

  @Test
  void aKeyCarriesGapsAndSeveralValuesAndOnlyTheIdOfAVastMention() {
    MentionId id = new Triad("s", "r", "T").id();
    Values gaps = Values.builder().putAll("post_code", Arrays.asList(null, "01067", " ")).build();
    Values vast = Values.of(Map.of("legal_name", "x".repeat(50_000)));

    Pair read =
        Pair.ofKey(new Pair("T", Pair.Side.of(id, gaps), Pair.Side.of(id, vast)).key())
            .orElseThrow();

    assertThat(read.a().toValues()).isEqualTo(gaps);
    assertThat(read.b()).isEqualTo(new Pair.Side(id, Map.of(), List.of()));
  }

  private static Decider.Applied decide(Rulings rulings, Resolver resolver) {
    return new Decider(
            rulings, (type, rows) -> {}, Turns.alone(resolver), "test", (same, changes) -> {})
        .run();
  }

  private static Pair.Side side(Map<String, String> row) {
    Mention mention = Resolvers.mention(ORGANISATION, row);
    return Pair.Side.of(mention.triad().id(), mention.values());
  }

  private static Set<List<Integer>> partition(Clusters clusters) {
    return Set.copyOf(
        IntStream.range(0, ROWS).boxed().collect(Collectors.groupingBy(clusters::of)).values());
  }
}
