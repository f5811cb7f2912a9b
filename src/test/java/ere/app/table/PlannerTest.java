package ere.app.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.adapter.file.MentionFile;
import ere.adapter.file.ReadOptions;
import ere.adapter.file.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerTest {
  private static final int CHUNK_BYTES = 5_000;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void chunksHoldEveryRowOnceWhateverDominates(long seed, @TempDir Path folder) throws IOException {
    Random random = new Random(seed);
    List<String> lines =
        IntStream.range(0, 2_000)
            .mapToObj(
                i ->
                    (i % 10 == 0 ? "Né " + i + ",AT," : "Orion,DE,")
                        + "x"
                            .repeat(random.nextInt(200) == 0 ? 4 * CHUNK_BYTES : random.nextInt(50))
                        + "\n")
            .toList();
    Path file =
        Files.writeString(
            folder.resolve("rows.csv"), "name,country,note\n" + String.join("", lines));
    Planner.Survey survey;
    try (MentionFile rows =
        MentionFile.open(
            Source.open(file, InputStream.nullInputStream(), UTF_8),
            ResolverConfig.bundled().types().get(0),
            ReadOptions.NONE,
            source -> null)) {
      survey = Planner.survey(rows, CHUNK_BYTES);
    }
    int next = 0;
    for (Plan.Chunk chunk : survey.plan().chunks()) {
      assertThat(chunk.firstRow()).isEqualTo(next);
      int end = (int) chunk.endRow();
      assertThat(chunk.bytes()).isEqualTo(bytes(lines.subList(next, end)));
      assertThat(chunk.bytes() <= CHUNK_BYTES || chunk.rows() == 1).isTrue();
      if (end < lines.size()) {
        assertThat(bytes(lines.subList(next, end + 1))).isGreaterThan(CHUNK_BYTES);
      }
      next = end;
    }
    assertThat(next).isEqualTo(lines.size());
    assertThat(survey.names().top(3))
        .containsExactly(new FrequentItems.Count("orion (DEU)", 1_800));
  }

  private static int bytes(List<String> lines) {
    return String.join("", lines).getBytes(UTF_8).length;
  }

  @Test
  void aFrequentItemOutlastsAnyNumberOfRareOnes() {
    FrequentItems counts = new FrequentItems(20);
    IntStream.range(0, 10_000).forEach(i -> counts.add(i % 5 == 0 ? "hot" : "rare " + i));
    FrequentItems.Count first = counts.top(1).get(0);
    assertThat(first.item()).isEqualTo("hot");
    assertThat(first.count()).isBetween(2_000 - counts.shortfall(), 2_000L);
    assertThat(counts.shortfall()).isBetween(1L, 500L);
  }
}
