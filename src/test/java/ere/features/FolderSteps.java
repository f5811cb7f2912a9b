package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Await;
import ere.testing.EreProcess;
import io.cucumber.java.After;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Links, permissions and leftovers in the scenario's folder, and the readers of a command's output.
 */
public final class FolderSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;
  private Process export;

  public FolderSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  private Path path(String text) {
    return Path.of(operator.expand(text));
  }

  @Given("{string} is a link to {string}")
  public void link(String link, String target) throws IOException {
    Files.createSymbolicLink(path(link), path(target));
  }

  @Given("the database is {int} characters deep")
  public void deep(int characters) {
    deployment.environment.put(
        "DUCKDB_PATH", "~/" + "subfolder/".repeat(characters / 10) + "app.duckdb");
  }

  @Given("{string} is given the permissions {string}")
  public void permit(String file, String permissions) throws IOException {
    Files.setPosixFilePermissions(path(file), PosixFilePermissions.fromString(permissions));
  }

  @Then("{string} has the permissions {string}")
  public void permissions(String file, String expected) throws IOException {
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path(file))))
        .isEqualTo(expected);
  }

  private Process start(String... arguments) throws IOException {
    return EreProcess.builder(
            deployment.folder, deployment.environment, List.of(), "ere.cli.Main", arguments)
        .start();
  }

  @Given("an export has begun, and its reader has stalled")
  public void stalledExport() throws IOException {
    export = start("export");
    assertThat(export.getInputStream().read()).isNotNegative();
  }

  @Then("the export, read to its end, has {int} rows")
  public void exported(int rows) throws IOException {
    assertThat(export.isAlive()).as("waiting for its reader").isTrue();
    assertThat(new String(export.getInputStream().readAllBytes(), UTF_8).lines()).hasSize(1 + rows);
    assertThat(export.onExit().join().exitValue()).isZero();
  }

  @Then("\"ere export\" ends quietly when its reader takes one line and goes")
  public void head() throws IOException {
    stalledExport();
    export.getInputStream().close();
    assertThat(new String(export.getErrorStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(export.onExit().join().exitValue()).isZero();
  }

  /** It is kept waiting for an answer that cannot come, on a queue that nobody serves. */
  @Given("a command that writes {string} is killed, and leaves a hidden folder beside it")
  public void killed(String file) {
    Map<String, String> unserved = new HashMap<>(deployment.environment);
    unserved.put("ERSYS_REQUEST_QUEUE", "unserved");
    try (EreProcess send =
        new EreProcess(
            deployment.folder, unserved, "send", "in.csv", "--out", path(file).toString())) {
      Await.until("a request", () -> !send.isAlive() || deployment.redis.exists("unserved"));
    }
    assertThat(deployment.folder).isDirectoryContaining("glob:**/.ere-*");
  }

  @Then("no hidden folder is left in {string}")
  public void swept(String folder) {
    assertThat(path(folder)).isDirectoryNotContaining("glob:**/.ere-*");
  }

  @After
  public void stopExport() {
    if (export != null) {
      export.destroyForcibly();
    }
  }
}
