package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.CommandRun;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A store of the first release, with an adopted model of that release's levels and its copy. */
class UpgradeTest {
  private static final Path STORED = Path.of("src/test/resources/ere/frozen-model");
  private static final String COPY = "app.duckdb.splink_model.json";
  private static final String DROPPED = "which frozen model 2 does not fit";

  @TempDir Path folder;

  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void unpack() throws IOException {
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(STORED.resolve("app.duckdb.gz")))) {
      Files.copy(in, folder.resolve("app.duckdb"));
    }
    Files.copy(STORED.resolve(COPY), folder.resolve(COPY));
    environment.put("DUCKDB_PATH", folder.resolve("app.duckdb").toString());
    environment.put("REDIS_HOST", "127.0.0.1");
    environment.put("REDIS_PORT", "" + RedisServer.shared().port());
  }

  private String run(String... arguments) {
    CommandRun command = new CommandRun(environment, arguments);
    assertThat(command.awaitExit()).as(command.err()).isZero();
    return command.out();
  }

  private String workerLog() {
    try (CommandRun worker = new CommandRun(environment)) {
      worker.awaitOutput(EreProcess.READY);
      return worker.out() + worker.err();
    }
  }

  @Test
  void aWorkerGoesOnWithTheDefaultAndSaysSoOnce() {
    assertThat(workerLog()).contains("levels of an earlier version").doesNotContain("ERROR");
    assertThat(workerLog()).doesNotContain("levels of an earlier version", "ERROR", COPY);
    assertThat(run("history")).containsOnlyOnce(DROPPED);
  }

  @Test
  void aCommandNeedsNoWorkerFirstAndSaysWhatAnOldLinkWasScored() {
    run("review");
    assertThat(run("explain", "source_id=ted;request_id=a", "source_id=ted;request_id=b"))
        .contains("the names agree", "An earlier version or other settings linked them at");
    assertThat(run("history")).containsOnlyOnce(DROPPED);
    assertThat(workerLog()).doesNotContain("ERROR");
  }

  @Test
  void aCommandStillRefusesOtherSettings() throws IOException {
    Path other = folder.resolve("resolver.yaml");
    Files.writeString(
        other,
        Files.readString(Path.of("config/resolver.yaml"))
            .replace("      town: post_name\n      numbers", "      numbers"));
    environment.put("RESOLVER_CONFIG_PATH", other.toString());
    CommandRun review = new CommandRun(environment, "review");
    assertThat(review.awaitExit()).isNotZero();
    assertThat(review.err()).contains("last used with other settings");
  }
}
