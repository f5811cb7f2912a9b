package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Await;
import ere.testing.Client;
import ere.testing.CommandRun;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/**
 * A store that the first release wrote, with a rejection, an assignment, an erasure and long values
 * in it. Beside it are that release's answers to repeats, and its export.
 */
class FormatOneTest {
  @TempDir Path folder;

  private Path database;
  private Map<String, String> environment;

  @BeforeEach
  void unpack() throws IOException {
    database = folder.resolve("app.duckdb");
    try (InputStream in = new GZIPInputStream(resource("app.duckdb.gz"))) {
      Files.copy(in, database);
    }
    environment =
        Map.of(
            "DUCKDB_PATH",
            database.toString(),
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            "" + RedisServer.shared().port());
  }

  private static InputStream resource(String name) {
    return FormatOneTest.class.getResourceAsStream("/ere/format-1/" + name);
  }

  private static List<String> lines(String name) throws IOException {
    try (InputStream in = resource(name)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private String run(String... arguments) {
    CommandRun command = new CommandRun(environment, arguments);
    assertThat(command.awaitExit()).as(command.err()).isZero();
    return command.out();
  }

  @Test
  void itOpensWholeAndRepeatsItsAnswers() throws IOException {
    assertThat(run("check")).contains("will be migrated");
    assertThat(run("export", "--format", "jsonl").lines())
        .containsExactlyElementsOf(lines("export.jsonl"));
    assertThat(run("history"))
        .containsOnlyOnce("migrate from format 1")
        .contains("erase 1 mention");

    try (Jedis redis = RedisServer.shared().connect();
        CommandRun worker = new CommandRun(environment)) {
      worker.awaitOutput(EreProcess.READY);
      List<String> requests = lines("requests.jsonl");
      Client.push(redis, requests.stream().map(line -> line.getBytes(UTF_8)).toList());
      Await.until("the answers", () -> redis.llen("ere_responses") == requests.size());
      assertThat(new Client().collect(redis))
          .extracting(Response::candidates)
          .containsExactlyElementsOf(
              lines("responses.jsonl").stream()
                  .map(line -> StrictResponses.read(line.getBytes(UTF_8)).candidates())
                  .toList());
    }
  }

  @Test
  void aRebuildKeepsItsCuratorsDecisions() throws IOException {
    assertThat(run("rebuild", "--apply")).isEqualTo("Nothing moves.\n");
    assertThat(run("export", "--format", "jsonl").lines())
        .containsExactlyElementsOf(lines("export.jsonl"));
  }

  @Test
  void itsViewGivesLongValuesWhole() throws SQLException {
    List<String> before = viewed();
    run("history");
    assertThat(viewed()).isEqualTo(before).anyMatch(row -> row.length() > 6_000);
  }

  private List<String> viewed() throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + database);
        Statement statement = connection.createStatement();
        ResultSet row =
            statement.executeQuery("SELECT m::VARCHAR FROM mentions m ORDER BY mention")) {
      while (row.next()) {
        rows.add(row.getString(1));
      }
    }
    return rows;
  }

  /**
   * Values of 2 MB filled that release's log past the memory limit, and it could then not start.
   */
  @Test
  @Tag("large")
  void oneWhoseLogIsLargerThanTheMemoryLimitOpensWithNoSetting() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + database);
        Statement statement = connection.createStatement()) {
      statement.execute("SET checkpoint_threshold = '10GB'; PRAGMA disable_checkpoint_on_shutdown");
      for (int mention = 8; mention < 118; mention++) {
        statement.execute(
            """
            INSERT INTO mention_log SELECT * REPLACE (%1$d AS mention, %1$d AS founder, unhex(sha256('%1$d')) AS id,
              '{"legal_name":"Long","post_name":"' || repeat('%1$d ', 500_000) || '"}' AS fields)
            FROM mention_log WHERE mention = 3"""
                .formatted(mention));
      }
    }
    assertThat(folder.resolve("app.duckdb.wal").toFile().length()).isGreaterThan(170_000_000);

    try (EreProcess worker = new EreProcess(folder, environment).awaitReady()) {
      assertThat(run("status", "--json")).contains("\"mentions\":117");
      run("export", "--out", folder.resolve("all.csv").toString());
      assertThat(folder.resolve("all.csv").toFile().length()).isGreaterThan(170_000_000);
      assertThat(worker.terminate()).isZero();
    }
  }
}
