package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.config.ConfigFile;
import ere.testing.Await;
import ere.testing.SharedData;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Configuration files, and what the settings do. */
public final class ConfigurationSteps {
  private final Deployment deployment;
  private final OperatorSteps operator;

  public ConfigurationSteps(Deployment deployment, OperatorSteps operator) {
    this.deployment = deployment;
    this.operator = operator;
  }

  @Given("a copy of {string} with {string} changed to {string}")
  public void changedCopy(String file, String from, String to) {
    String text = ConfigFile.bundled(file).text();
    assertThat(text).contains(from);
    deployment.write(file, text.replace(from, to));
  }

  @Given("a copy of {string} that adds {string}")
  public void longerCopy(String file, String line) {
    deployment.write(file, ConfigFile.bundled(file).text() + operator.expand(line) + "\n");
  }

  @Given("the Python engine's {word} is given as {word}")
  public void formerFile(String file, String variable) {
    deployment.environment.put(
        variable, SharedData.path("contract/examples/" + file).toAbsolutePath().toString());
  }

  @Then("^the raw response (has|lacks) the key \"(.+)\"$")
  public void rawResponse(String verb, String key) throws IOException {
    Await.until("the queue to drain", deployment::isDrained);
    JsonNode response = new ObjectMapper().readTree(deployment.redis.rpop("ere_responses"));
    assertThat(response.has(key)).isEqualTo(verb.equals("has"));
  }

  @Then("each command's help shows an example of that command, and needs none of our own terms")
  public void examples() {
    operator.run("ere --help");
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z-]+) {2,}[A-Z]")
            .matcher(operator.seen)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(commands).contains("check", "dead-letters");
    for (String command : commands) {
      operator.run("ere " + command + " --help");
      operator.sees(0, "Example");
      assertThat(operator.seen.substring(operator.seen.indexOf("Example")))
          .contains("ere " + command);
      assertThat(operator.seen)
          .doesNotContainPattern("(?<!--)\\b(bite|triad|twin|founder|speaker)");
    }
  }
}
