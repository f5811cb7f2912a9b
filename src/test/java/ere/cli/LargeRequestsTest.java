package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.redis.ClientMessages;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import ere.testing.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/**
 * Whatever the worker accepts, it can commit, reopen, export, back up and erase under its default
 * limits.
 */
@Tag("large")
class LargeRequestsTest {
  private static final int SIZES = 60;
  private static final int MOST_CHARACTERS = 7_999_000;
  private static final int LARGE = 100;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {2, 16})
  void everyCommandWorksAfterRequestsOfEverySizeAndAKill(int threads) throws IOException {
    Map<String, String> environment =
        Map.of(
            "DUCKDB_PATH",
            "data/app.duckdb",
            "ERE_DUCKDB_THREADS",
            "" + threads,
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            "" + RedisServer.shared().port());
    Random random = new Random(threads);
    List<Triad> sent = new ArrayList<>();
    Map<String, Integer> lengths = new HashMap<>();
    try (Jedis redis = RedisServer.shared().connect();
        EreProcess killed = new EreProcess(folder, environment).awaitReady()) {
      for (int i = 0; i < SIZES + LARGE; i++) {
        // From a few bytes to the limit in even ratios, and then many of 2 MB.
        int size = i < SIZES ? (int) Math.pow(MOST_CHARACTERS, (i + 1.0) / SIZES) : 2_000_000;
        boolean longId = i % 10 == 3 && size < 1 << 20;
        boolean procedure = i % 4 != 0;
        Triad triad =
            new Triad(
                "s",
                i + (longId ? words(random, size) : ""),
                procedure ? "PROCEDURE" : "ORGANISATION");
        String text = words(random, longId ? 40 : size);
        String content =
            procedure
                ? "{\"title\":\"Works %d\",\"description\":\"%s\"}".formatted(i % 7, text)
                : "{\"legal_name\":\"%s\",\"country_code\":\"DEU\"}".formatted(text);
        Client.push(
            redis,
            List.of(
                ClientMessages.request(
                    "r" + i, triad, content, "application/json", Hints.NONE, null)));
        sent.add(triad);
        lengths.put(triad.requestId(), text.length());
      }
      Await.until(
          "the answers", () -> !killed.isAlive() || redis.llen("ere_responses") == sent.size());
      assertThat(new Client().collect(redis))
          .as(killed.log())
          .hasSameSizeAs(sent)
          .extracting(Response::errorDetail)
          .containsOnlyNulls();
    }

    run(environment, "export", "--clusters", "--out", "clusters.csv");
    try (EreProcess worker = new EreProcess(folder, environment).awaitReady()) {
      run(environment, "status");
      run(environment, "history");
      run(environment, "review", "--margin", "1");
      run(
          environment,
          "explain",
          sent.get(SIZES + 1).id().toString(),
          sent.get(SIZES + 2).id().toString());
      run(environment, "adopt", "--configured");
      run(environment, "forget", sent.get(SIZES).id().toString());
      run(environment, "backup", "copy.duckdb");
      run(environment, "export", "--out", "live.jsonl");
      assertThat(worker.log()).doesNotContain("Out of Memory", "ERROR");
    }
    run(environment, "export", "--store", "copy.duckdb", "--out", "copy.jsonl");

    assertThat(Files.mismatch(folder.resolve("live.jsonl"), folder.resolve("copy.jsonl")))
        .isNegative();
    lengths.remove(sent.get(SIZES).requestId());
    Map<String, Integer> exported = new HashMap<>();
    try (MappingIterator<JsonNode> rows =
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .readValues(folder.resolve("copy.jsonl").toFile())) {
      rows.forEachRemaining(
          row ->
              exported.put(
                  row.get("request_id").asText(),
                  (row.get("description").asText("") + row.get("legal_name").asText("")).length()));
    }
    assertThat(exported.equals(lengths)).as("every id, and every value at its length").isTrue();
  }

  private void run(Map<String, String> environment, String... arguments) {
    try (EreProcess command = new EreProcess(folder, environment, arguments)) {
      int status = command.awaitExit();
      assertThat(status).as(() -> arguments[0] + ": " + command.log()).isZero();
    }
  }

  private static String words(Random random, int length) {
    char[] text = new char[length];
    for (int i = 0; i < length; i++) {
      text[i] = i % 8 == 6 && i < length - 1 ? ' ' : (char) ('a' + random.nextInt(26));
    }
    return new String(text);
  }
}
