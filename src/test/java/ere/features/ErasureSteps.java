package ere.features;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.domain.mention.Triad;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searching for what should be gone. Each search is first shown to find it. */
public final class ErasureSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;
  private Object formerFile;

  public ErasureSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  /** In lower case, which also finds the normalised copies. */
  private String bytes() throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(deployment.database().getParent())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        try {
          all.append(Files.readString(file, ISO_8859_1));
        } catch (NoSuchFileException e) {
          // A running worker names its index file for an instant.
          assertThat(file.toString()).contains("ere-index-");
        }
      }
    }
    return all.toString().toLowerCase(Locale.ROOT);
  }

  private String cells() {
    operator.stopService();
    return Databases.query(
        deployment.workspace(),
        sql ->
            sql
                .list(
                    "SELECT table_name FROM duckdb_tables() WHERE database_name = current_database()",
                    row -> row.getString(1))
                .stream()
                .flatMap(
                    table ->
                        sql
                            .list("SELECT t::VARCHAR FROM " + table + " t", row -> row.getString(1))
                            .stream())
                .collect(Collectors.joining("\n"))
                .toLowerCase(Locale.ROOT));
  }

  private static List<String> found(String words, String text) {
    return QueueSteps.names(words).stream()
        .filter(word -> text.contains(word.toLowerCase(Locale.ROOT)))
        .toList();
  }

  @Given("the bytes in the data folder hold {string}")
  public void bytesHold(String words) throws IOException {
    assertThat(found(words, bytes())).isEqualTo(QueueSteps.names(words));
  }

  @Then("the bytes in the data folder hold none of {string}")
  public void bytesLack(String words) throws IOException {
    assertThat(found(words, bytes())).isEmpty();
  }

  @Then("no table holds any of {string}")
  public void tablesLack(String words) {
    assertThat(found("Nordlicht, " + words, cells())).containsExactly("Nordlicht");
  }

  @Given("{string} is in a compressed column, where only SQL finds it")
  public void compressed(String word) throws IOException {
    assertThat(found(word, cells())).containsExactly(word);
    assertThat(
            Databases.<Long>query(
                deployment.workspace(),
                sql ->
                    sql.number(
                        "SELECT count(*) FROM pragma_storage_info('mention_log') WHERE column_name = 'fields' AND segment_type = 'VARCHAR' AND compression <> 'Uncompressed'")))
        .isPositive();
    formerFile = fileKey();
  }

  @Then("the database is a new file")
  public void newFile() throws IOException {
    assertThat(fileKey()).isNotEqualTo(formerFile);
  }

  private Object fileKey() throws IOException {
    return Files.readAttributes(deployment.database(), BasicFileAttributes.class).fileKey();
  }

  @Then("the client comes to hold {string} in the cluster of {string}")
  public void told(String members, String founder) {
    Await.until(
        "notifications",
        () -> {
          deployment.client.collect(deployment.redis);
          return QueueSteps.names(members).stream()
              .allMatch(
                  name ->
                      deployment
                          .name(deployment.candidates(name).get(0).cluster())
                          .equals(founder));
        });
    assertThat(deployment.client.responses())
        .filteredOn(Client::isNotification)
        .hasSameSizeAs(QueueSteps.names(members));
  }

  @Given("a file {string} with the triad of {string}")
  public void triadFile(String path, String name) {
    Triad triad = deployment.triad(name);
    deployment.write(
        operator.expand(path),
        String.join("\t", triad.sourceId(), triad.requestId(), triad.entityType()) + "\r\n");
  }

  @When("erasing {string} is killed once the new file appears")
  public void killed(String name) {
    try (EreProcess forget =
        new EreProcess(
            deployment.folder, deployment.environment, "forget", operator.expand("#" + name))) {
      Await.until("the new file", () -> Files.exists(beside(".new")) || !forget.isAlive());
    }
  }

  /** No kill can be aimed at this instant, so the files are put as it would leave them. */
  @When(
      "erasing {string} dies between writing the new file and moving it over the old one and its log")
  public void diesInSwap(String name) throws IOException {
    byte[] file = Files.readAllBytes(deployment.database());
    byte[] log = Files.readAllBytes(beside(".wal"));
    operator.run("ere forget #" + name);
    Files.move(deployment.database(), beside(".ready"));
    Files.write(deployment.database(), file);
    Files.write(beside(".wal"), log);
  }

  @Then("the history records one erasure")
  public void oneErasure() {
    operator.run("ere history");
    assertThat(operator.seen).containsOnlyOnce("erase 1 mention");
  }

  private Path beside(String suffix) {
    return Path.of(deployment.database() + suffix);
  }
}
