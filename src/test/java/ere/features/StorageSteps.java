package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchRuntimeException;

import ere.adapter.duckdb.Databases;
import ere.adapter.duckdb.Sql;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import ere.domain.mention.Hints;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Databases that the worker finds when it starts: the Python engine's, its own, and others. */
public final class StorageSteps {
  private final Deployment deployment;
  private byte[] before;

  public StorageSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  /**
   * Columns: {@code mention_id}, {@code cluster}, {@code link} as "name probability", and fields.
   */
  @Given("^a Python engine's database (with|without) its normalised column:$")
  public void pythonDatabase(String normalised, DataTable table) {
    List<String> fields =
        table.row(0).stream()
            .filter(column -> !Set.of("mention_id", "cluster", "link").contains(column))
            .toList();
    List<String> script =
        new ArrayList<>(
            List.of(
                "CREATE TABLE mentions (mention_id TEXT, "
                    + String.join(" TEXT, ", fields)
                    + " TEXT)",
                "CREATE TABLE clusters (mention_id TEXT, cluster_id TEXT)",
                "CREATE TABLE similarities (mention_id_l TEXT, mention_id_r TEXT, match_probability REAL)"));
    for (Map<String, String> row : table.asMaps()) {
      String id = id(row.get("mention_id"));
      deployment.rows.put(row.get("mention_id"), row);
      script.add(
          "INSERT INTO mentions VALUES (%s, %s)"
              .formatted(
                  id,
                  fields.stream()
                      .map(field -> row.get(field) == null ? "NULL" : Sql.quote(row.get(field)))
                      .collect(Collectors.joining(", "))));
      script.add("INSERT INTO clusters VALUES (%s, %s)".formatted(id, id(row.get("cluster"))));
      if (row.get("link") != null) {
        String[] link = row.get("link").split(" ", -1);
        script.add(
            "INSERT INTO similarities VALUES (%s, %s, %s)".formatted(id, id(link[0]), link[1]));
      }
    }
    if (normalised.equals("with")) {
      script.add("ALTER TABLE mentions ADD legal_name_norm TEXT");
    }
    // As after a kill of the Python engine, the rows are only in the log.
    script.add("PRAGMA disable_checkpoint_on_shutdown");
    alter(String.join(";", script));
  }

  private String id(String name) {
    return Sql.quote(deployment.triad(name).id());
  }

  @Given("the reference database of the Python engine, with its model file")
  public void reference() throws IOException {
    Files.createDirectories(deployment.database().getParent());
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(SharedData.path("oracle/legacy/app.duckdb.gz")))) {
      Files.copy(in, deployment.database());
    }
    Files.copy(
        SharedData.path("oracle/legacy/app.duckdb.splink_model.json"),
        deployment.database().resolveSibling("app.duckdb.splink_model.json"));
    before = Files.readAllBytes(deployment.database());
  }

  @Then("its 2000 mentions, sent again, get their cluster ids, and its 3845 links are kept")
  public void referenceIntact() {
    SharedData.rows("data/unlabelled-ted-5497.csv")
        .subList(0, 2_000)
        .forEach(row -> deployment.push(row, Hints.NONE));
    assertThat(deployment.drain())
        .extracting(
            response ->
                response.requestId()
                    + (response.isError() ? "" : response.candidates().get(0).cluster()))
        .containsExactlyElementsOf(
            SharedData.rows("oracle/legacy/expected-clusters.csv").stream()
                .map(row -> row.get("mention_id") + row.get("cluster_id"))
                .toList());
    assertThat(texts("SELECT count(*) FROM mentions UNION ALL SELECT count(*) FROM links"))
        .containsExactly("2000", "3845");
  }

  @Then("the original is kept beside it, unchanged")
  public void originalKept() {
    assertThat(deployment.database().resolveSibling("app.duckdb.original"))
        .hasBinaryContent(before);
  }

  @Given("a takeover was killed while it was {word}")
  public void killedTakeover(String stage) throws IOException {
    Path database = deployment.database();
    Path log = database.resolveSibling("app.duckdb.wal");
    if (stage.equals("building")) {
      Files.writeString(database.resolveSibling("app.duckdb.new"), "half a database");
      return;
    }
    byte[] oldLog = Files.readAllBytes(log);
    deployment.workspace();
    deployment.stop();
    Files.move(
        database,
        database.resolveSibling(stage.equals("swapping") ? "app.duckdb.ready" : "app.duckdb.new"));
    Files.write(database, before);
    Files.write(log, oldLog);
  }

  @Given("the database is changed by {string}")
  public void alter(String sql) {
    deployment.stop();
    deployment.database().getParent().toFile().mkdirs();
    try (Connection connection =
            DriverManager.getConnection("jdbc:duckdb:" + deployment.database());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
    try {
      before = Files.readAllBytes(deployment.database());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Given("the database file is {word}")
  public void damage(String how) throws IOException {
    deployment.stop();
    before = Files.readAllBytes(deployment.database());
    switch (how) {
      case "truncated" -> before = Arrays.copyOf(before, before.length / 3);
      case "scrambled" ->
          IntStream.iterate(20_000, at -> at < before.length, at -> at + 4_096)
              .forEach(at -> before[at] ^= 0x55);
      default -> before = "legal_name,country_code\n".repeat(1_000).getBytes(UTF_8);
    }
    Files.write(deployment.database(), before);
  }

  @Then("the start is refused, saying {string}")
  public void refused(String words) {
    RuntimeException refusal = catchRuntimeException(() -> Resolvers.of(deployment.workspace()));
    assertThat(refusal)
        .isInstanceOfAny(StoreFault.class, InvalidInputException.class)
        .hasMessageContainingAll(words.split(" \\.\\.\\. ", -1));
    deployment.stop();
  }

  @Then("the file is untouched")
  public void untouched() {
    assertThat(deployment.database()).hasBinaryContent(before);
  }

  @When("{string} is sent again with the {word} {string}")
  public void richer(String name, String field, String value) {
    Map<String, String> row = new HashMap<>(deployment.rows.get(name));
    row.put(field, value);
    deployment.push(row, Hints.NONE);
    deployment.drain();
  }

  @Given("a configuration that stores {string} and compares names {word}")
  public void configuration(String fields, String how) {
    deployment.configure(
        """
        entity_fields: [%s]
        threshold: 0.7
        top_n: 5
        match_weight_threshold: -10
        auto_train_threshold: 0
        splink:
          probability_two_random_records_match: 0.1
          comparisons: [{type: exact_match, field: legal_name, normalise: %s}]
          blocking_rules: [country_code]
        """
            .formatted(fields, how.equals("normalised")));
  }

  @Then("the history has {string} by {string}")
  public void history(String message, String author) {
    assertThat(texts("SELECT author || ' ' || message FROM history"))
        .containsOnlyOnce(author + " " + message);
  }

  private List<String> texts(String query) {
    return Databases.query(deployment.workspace(), sql -> sql.list(query, row -> row.getString(1)));
  }
}
