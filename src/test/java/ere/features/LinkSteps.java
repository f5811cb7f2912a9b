package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import ere.app.match.Answer;
import ere.app.operation.Match;
import ere.app.operation.Operations;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.runtime.Settings;
import ere.runtime.StoreAccess;
import ere.testing.Client;
import ere.testing.InventedOrganisations;
import ere.testing.Response;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** That questions leave no trace. */
public final class LinkSteps {
  private final Deployment deployment;

  public LinkSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  /** The questions are the very mentions that come next, which a trace would help most. */
  @Then("a thousand matches leave the store's bytes and the worker's next answers unchanged")
  public void noTrace() throws IOException {
    List<Map<String, String>> next =
        InventedOrganisations.rows(11, 500).stream().map(LinkSteps::renamed).toList();
    List<Map<String, String>> known = List.copyOf(deployment.rows.values()).subList(0, 500);
    deployment.stop();
    Path before = Files.copy(deployment.database(), deployment.folder.resolve("before.duckdb"));

    Operations command = new StoreAccess(Settings.of(deployment.environment));
    assertThat(ask(known, command)).anyMatch(answer -> answer.match().isPresent());
    ask(next, command);
    assertThat(deployment.database()).hasSameBinaryContentAs(before);

    deployment.worker().step();
    Path log = Path.of(deployment.database() + ".wal");
    // Reading the file of an open database would drop its lock, so its size and time stand in.
    List<Object> state = List.of(stamp(deployment.database()), stamp(log));
    for (Map<String, String> row : known) {
      ask(List.of(row), deployment.workspace());
    }
    ask(next, deployment.workspace());
    assertThat(List.of(stamp(deployment.database()), stamp(log))).isEqualTo(state);
    List<List<Candidate>> afterMatches = answers(next);

    deployment.stop();
    Files.copy(before, deployment.database(), StandardCopyOption.REPLACE_EXISTING);
    deployment.environment.put("ERE_TAKE_OVER_QUEUE", "true");
    assertThat(afterMatches).hasSameSizeAs(next).isEqualTo(answers(next));
  }

  private static Map<String, String> renamed(Map<String, String> row) {
    Map<String, String> copy = new HashMap<>(row);
    copy.put("mention_id", "later-" + row.get("mention_id"));
    return copy;
  }

  private static String stamp(Path file) throws IOException {
    return Files.exists(file) ? Files.size(file) + " " + Files.getLastModifiedTime(file) : "none";
  }

  private List<Answer> ask(List<Map<String, String>> rows, Operations store) {
    List<Map<String, List<String>>> questions = rows.stream().map(this::question).toList();
    return new Match(null, questions, 3, null, true).on(store);
  }

  private Map<String, List<String>> question(Map<String, String> row) {
    Map<String, List<String>> fields = new HashMap<>();
    row.forEach((field, value) -> fields.put(field, List.of(value)));
    fields.keySet().retainAll(deployment.types.get(0).fields());
    return fields;
  }

  private List<List<Candidate>> answers(List<Map<String, String>> rows) {
    rows.forEach(row -> deployment.push(row, Hints.NONE));
    return deployment.drain().stream()
        .filter(response -> !Client.isNotification(response))
        .map(Response::candidates)
        .toList();
  }
}
