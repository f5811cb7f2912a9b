package ere.adapter.duckdb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.domain.cluster.Constraints;
import ere.runtime.Settings;
import ere.testing.Client;
import ere.testing.CommandRun;
import ere.testing.RedisServer;
import ere.testing.Resolvers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A store that the last release of format 2 wrote, with a merge (1), a split (2), a sheet (3), a
 * merge that is undone (4), the split of a founder (5), hints of each kind, an update and an
 * erasure. Beside it are that release's export, and the rows of it that undoing 1 or 2 changed
 * there.
 */
class FormatTwoTest {
  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void unpack() throws IOException {
    try (InputStream in = new GZIPInputStream(resource("app.duckdb.gz"))) {
      Files.copy(in, folder.resolve("app.duckdb"));
    }
    environment.put("DUCKDB_PATH", folder.resolve("app.duckdb").toString());
    environment.put("REDIS_HOST", "127.0.0.1");
    environment.put("REDIS_PORT", "" + RedisServer.shared().port());
    environment.put("RESOLVER_CONFIG_PATH", write("resolver.yaml", text("resolver.yaml")));
  }

  @Test
  void itOpensWholeAndKeepsItsCorrectionsNumbers() throws IOException {
    assertThat(exported()).isEqualTo(text("export.jsonl").lines().toList());
    assertThat(run(0, "history")).containsOnlyOnce("migrate from format 2");
    assertThat(run(1, "undo", "4")).contains("undone already");
    assertThat(run(0, "merge", "ivy1", "pine1")).contains("ere undo 6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "2"})
  void anUndoDoesWhatItDidThere(String correction) throws IOException {
    List<String> before = exported();

    run(0, "undo", correction);

    assertThat(exported().stream().filter(row -> !before.contains(row)))
        .containsExactlyElementsOf(text("undo-" + correction + ".jsonl").lines().toList());
  }

  @Test
  void theSheetIsUndoneWhole() {
    run(0, "undo", "3");

    for (String founder : List.of("elm1", "fir1", "gum1")) {
      assertThat(run(0, "show", founder))
          .contains(Client.triad(founder, "ORGANISATION").id() + ": 3 mentions");
    }
  }

  @Test
  void theUndoneSplitOfAFounderGivesTheClusterItsIdBack() throws IOException {
    assertThat(run(0, "undo")).contains("Correction 5 is undone");

    assertThat(run(0, "show", "larch3"))
        .contains(Client.triad("larch1", "ORGANISATION").id() + ": 3 mentions");
  }

  @Test
  void whatWasPartedStaysApartThoughItsNamesMatch() {
    assertThat(run(0, "rebuild")).isEqualTo("Nothing moves.\n");
  }

  @Test
  void whatWasJoinedStaysTogetherUnderAModelThatJoinsNothing() throws IOException {
    environment.put(
        "RESOLVER_CONFIG_PATH", write("timid.yaml", text("resolver.yaml").replace("1e-5", "0.4")));
    run(
        0,
        "resolve",
        write("row.csv", "id,legal_name\nlate,Late\n"),
        "--store",
        environment.get("DUCKDB_PATH"));

    run(0, "rebuild", "--apply");

    Map.of("birch3", 6, "fir1", 6, "maple2", 4, "hazel2", 3, "ivy1", 1, "yew1", 1)
        .forEach(
            (row, size) ->
                assertThat(run(0, "show", row)).as(row).contains(": " + size + " mention"));
  }

  @Test
  void anExclusionOfAnotherClusterIsKeptToo() {
    try (Workspace workspace = Settings.of(environment).openWorkspace("test")) {
      Resolver resolver = Resolvers.of(workspace);
      Constraints constraints = new Constraints(resolver.placements());
      ToIntFunction<String> number =
          row -> resolver.find(Client.triad(row, "ORGANISATION").id()).orElseThrow();

      assertThat(
              Stream.of("pine1", "oak2", "elm1")
                  .filter(
                      row ->
                          constraints.binds(
                              number.applyAsInt("pine3"), number.applyAsInt(row), false)))
          .containsExactly("pine1", "oak2");
    }
  }

  private List<String> exported() {
    return run(0, "export", "--format", "jsonl").lines().toList();
  }

  private String run(int status, String... arguments) {
    CommandRun command = new CommandRun(environment, arguments);
    assertThat(command.awaitExit()).as(command.err()).isEqualTo(status);
    return status == 0 ? command.out() : command.err();
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static String text(String name) throws IOException {
    try (InputStream in = resource(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static InputStream resource(String name) {
    return FormatTwoTest.class.getResourceAsStream("/ere/format-2/" + name);
  }
}
