package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.CommandRun;
import ere.testing.RedisServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/**
 * The container's layout without a container: a read-only {@code /app}, run by a user who is not
 * root.
 */
class StartScriptTest {
  @TempDir Path root;
  private Path app;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void install() throws IOException {
    assumeTrue(Files.exists(Path.of("target/ere.jar")), "run make build first");
    assumeTrue(System.getProperty("os.name").equals("Linux"), "the image is Linux");
    app = root.resolve("app dir");
    copy("bin", "*", "bin");
    copy("config", "*", "config");
    copy("target", "{ere.jar,libduckdb_java.so_linux_*}", "lib");
    Path mounted = app.resolve("config/resolver.yaml");
    Files.writeString(
        mounted, Files.readString(mounted).replaceFirst("(?m)^threshold: .*", "threshold: 0.91"));
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        Files.setPosixFilePermissions(
            file, PosixFilePermissions.fromString(file.equals(root) ? "rwxr-xr-x" : "r-xr-xr-x"));
      }
    }
    for (String writable : List.of("data", "tmp")) {
      Files.setPosixFilePermissions(
          Files.createDirectory(root.resolve(writable)),
          PosixFilePermissions.fromString("rwxrwxrwx"));
    }
    environment.putAll(
        Map.of(
            "PATH",
            System.getenv("PATH"),
            "JAVA_HOME",
            System.getProperty("java.home"),
            "JAVA_TOOL_OPTIONS",
            "-Djava.io.tmpdir=" + root.resolve("tmp"),
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            "" + RedisServer.shared().port(),
            "DUCKDB_PATH",
            root.resolve("data/app.duckdb").toString(),
            "ERE_HTTP_PORT",
            "" + RedisServer.freePort()));
  }

  private void copy(String from, String glob, String to) throws IOException {
    Path folder = Files.createDirectories(app.resolve(to));
    try (var files = Files.newDirectoryStream(Path.of(from), glob)) {
      for (Path file : files) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
  }

  private Process start(String script, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if (System.getProperty("user.name").equals("root")) {
      command.addAll(List.of("setpriv", "--reuid=1000", "--regid=1000", "--clear-groups"));
    }
    command.add(app.resolve("bin").resolve(script).toString());
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(app.toFile()).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  private String output(String... arguments) throws IOException {
    Process process = start("ere", arguments);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return output;
  }

  private boolean healthy(String kind) {
    try {
      return start("ere-health", kind).onExit().join().exitValue() == 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void servesFromAReadOnlyFolderAndAKillLeavesNothingBehind() throws IOException {
    Process worker = start("ere");
    try (Jedis redis = RedisServer.shared().connect()) {
      Client.push(
          redis,
          List.of(Client.request(Map.of("mention_id", "m", "legal_name", "Alder"), Hints.NONE)));
      Await.until("an answer", () -> !worker.isAlive() || redis.exists("ere_responses"));

      assertThat(new Client().collect(redis))
          .singleElement()
          .matches(response -> !response.isError());
      assertThat(worker.info().command().orElseThrow()).endsWith("/java");
      assertThat(Files.getAttribute(root.resolve("data/app.duckdb"), "unix:uid")).isNotEqualTo(0);
      assertThat(healthy("live") && healthy("ready")).isTrue();
      assertThat(output("check")).contains("threshold 0.91");
    } finally {
      worker.destroyForcibly().onExit().join();
    }
    assertThat(healthy("live")).isFalse();
    assertThat(
            new CommandRun(environment, "forget", "--triad", "check", "m", "ORGANISATION")
                .awaitExit())
        .isZero();
    assertThat(Files.getAttribute(root.resolve("data/app.duckdb"), "unix:uid"))
        .as("the owner after an erasure by another user")
        .isNotEqualTo(0);
    assertThat(root.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void theHeapAndTheCollectorAreTheUsersToSet() throws IOException {
    environment.put("JAVA_TOOL_OPTIONS", "-Xmx64m -XX:+UseG1GC -XX:+PrintCommandLineFlags");
    assertThat(output("--version"))
        .contains("MaxHeapSize=67108864", "+UseG1GC")
        .doesNotContain("Serial", "warning");

    environment.put("JAVA_TOOL_OPTIONS", "-Xmx256m -XX:+PrintCommandLineFlags");
    assertThat(output("--version"))
        .contains("MaxHeapSize=268435456", "MaxNewSize=167772160")
        .doesNotContain("warning");

    environment.put("JAVA_TOOL_OPTIONS", "-Xmx64m -XX:+PrintCommandLineFlags");
    assertThat(output("--version"))
        .contains("MaxHeapSize=67108864", "+UseSerialGC")
        .doesNotContain("warning");
  }

  @Test
  void theClassArchiveIsUsedAndOnceStaleIsSilentlyIgnored() throws IOException {
    // Java 17 archives nothing from a jar whose path has a space.
    app = Files.move(app, root.resolve("app"));
    Path lib = app.resolve("lib");
    Files.setPosixFilePermissions(lib, PosixFilePermissions.fromString("rwxrwxrwx"));
    Process archive = start("ere-archive");
    assertThat(archive.getInputStream().readAllBytes()).asString(UTF_8).isEmpty();
    environment.put("JAVA_TOOL_OPTIONS", "-Xlog:class+load");
    assertThat(output("--version")).contains("ere.cli.Main source: shared objects file");

    Files.setLastModifiedTime(lib.resolve("ere.jar"), FileTime.fromMillis(0));
    assertThat(output("--version")).contains("ere.cli.Main source: file:");
    environment.remove("JAVA_TOOL_OPTIONS");
    assertThat(output("--version")).matches("ere \\S+\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void eachOfJavasVariablesCanChooseTheCollector(String variable) throws IOException {
    environment.put(variable, "-XX:+UseG1GC -XX:+PrintCommandLineFlags");
    assertThat(output("--version")).contains("+UseG1GC").doesNotContain("Serial");
  }

  @Test
  void flagsThatOnlyLookLikeACollectorOrAHeapChangeNeither() throws IOException {
    environment.put(
        "JAVA_TOOL_OPTIONS",
        "-XX:+UseContainerSupport -XX:+DisableExplicitGC -XX:+UseGCOverheadLimit -Dname=PROGRAM"
            + " -XX:+PrintCommandLineFlags");
    assertThat(output("--version")).contains("+UseSerialGC", "MaxRAMPercentage=40");
  }

  @Test
  void onlySmallFilesDoWithoutTheOptimisingCompiler() throws IOException {
    Path small = Files.writeString(root.resolve("a small.csv"), "name\nAlder\n");
    Path middling = Files.writeString(root.resolve("middling.csv"), "x".repeat(2_500_000));
    Path packed = Files.copy(middling, root.resolve("middling.xlsx"));
    environment.put("JAVA_TOOL_OPTIONS", "-XX:+PrintCommandLineFlags");

    assertThat(isQuick("resolve", small, "--country", "DE", "--out", packed)).isTrue();
    assertThat(isQuick("link", small, "--to=" + middling)).isTrue();
    assertThat(isQuick("link", "--out=a.csv", middling, "--to=" + packed)).isFalse();
    assertThat(isQuick("link", "--out=" + packed, small, "--to", small)).isTrue();
    assertThat(isQuick("link", small, "--to=" + packed)).isFalse();
    assertThat(isQuick("resolve", middling, Files.copy(middling, root.resolve("b.csv")))).isFalse();
    assertThat(isQuick("resolve", packed)).isFalse();
    assertThat(isQuick("resolve", Files.copy(small, root.resolve("a.xlsx")))).isTrue();
    assertThat(isQuick("resolve", Files.copy(small, root.resolve("a.parquet")))).isFalse();
    assertThat(isQuick("link", "-", "--to", small)).isFalse();
    assertThat(isQuick("link", "/dev/stdin", "--to", small)).isFalse();
    assertThat(isQuick("resolve")).isFalse();
    assertThat(isQuick("serve", small)).isFalse();

    environment.put("JAVA_TOOL_OPTIONS", "-XX:+PrintCommandLineFlags -XX:TieredStopAtLevel=4");
    assertThat(isQuick("resolve", small)).isFalse();
  }

  private boolean isQuick(Object... arguments) throws IOException {
    Stream<String> words = Stream.of(arguments).map(Object::toString);
    return output(Stream.concat(words, Stream.of("--help")).toArray(String[]::new))
        .contains("TieredStopAtLevel=1");
  }

  @Test
  void aLanguageWithDigitsOfItsOwnChangesNothing() throws IOException {
    environment.put("JDK_JAVA_OPTIONS", "-Duser.language=ar -Duser.country=EG");
    String store = environment.get("DUCKDB_PATH");
    Path rows = root.resolve("rows.csv");
    for (String town : List.of("Leeds", "York")) {
      Files.writeString(
          rows, "id,legal_name,post_name\na,Alder Ltd," + town + "\nb,Birch Ltd,Bath\n");
      output("resolve", rows.toString(), "--store", store, "--update");
    }
    assertThat(output("forget", "b")).contains("Mentions erased: 1");
    assertThat(output("export")).contains("York").doesNotContain("Leeds", "Bath");
  }

  @Test
  void temporaryFilesGoWhereTmpdirSays() throws IOException {
    environment.remove("JAVA_TOOL_OPTIONS");
    environment.put("JDK_JAVA_OPTIONS", "-XshowSettings:properties");
    environment.put("TMPDIR", root.resolve("tmp").toString());
    assertThat(output("--version")).contains("java.io.tmpdir = " + root.resolve("tmp"));
  }
}
