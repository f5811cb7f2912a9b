package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.CommandRun;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import io.cucumber.java.After;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Commands, and the worker as the program starts it ("the service"). In a command or in expected
 * output, {@code ~} is the scenario's folder and {@code #name} is a mention's id.
 */
public final class OperatorSteps {
  private static final Pattern MENTION = Pattern.compile("#([\\w-]+)");

  private final Deployment deployment;
  CommandRun service;
  private boolean serving;
  CommandRun command;

  /** What the operator last saw. */
  String seen = "";

  public OperatorSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  String expand(String text) {
    return MENTION
        .matcher(text)
        .replaceAll(name -> deployment.triad(name.group(1)).id().toString())
        .replace("~", deployment.folder.toString());
  }

  CommandRun start(String... arguments) {
    Map<String, String> environment = new HashMap<>(deployment.environment);
    environment.replaceAll((name, value) -> expand(value));
    return new CommandRun(environment, arguments);
  }

  @Given("the environment:")
  public void environment(Map<String, String> variables) {
    deployment.environment.putAll(variables);
  }

  @Given("Redis has stopped listening")
  public void redisGone() {
    try (RedisServer gone = new RedisServer(deployment.folder)) {
      deployment.environment.put("REDIS_PORT", "" + gone.port());
    }
  }

  @When("the operator runs {string}")
  public void run(String line) {
    deployment.stop();
    command =
        start(Arrays.stream(line.split(" ")).skip(1).map(this::expand).toArray(String[]::new));
    command.awaitExit();
    seen = command.out() + command.err();
  }

  @Then("the operator gets status {int}, and sees {string}")
  public void sees(int status, String text) {
    seesAll(status, List.of(text));
  }

  @Then("the operator gets status {int}, and sees:")
  public void seesAll(int status, List<String> texts) {
    assertThat(seen)
        .contains(texts.stream().map(this::expand).toList())
        .doesNotContain("Exception", "\tat ");
    assertThat(command.awaitExit()).as(seen).isEqualTo(status);
  }

  @Then("the operator gets status {int}, and sees in this order:")
  public void seesInOrder(int status, List<String> texts) {
    seesAll(status, texts);
    assertThat(seen).containsSubsequence(texts.stream().map(this::expand).toList());
  }

  @Then("the operator does not see {string}")
  public void doesNotSee(String text) {
    assertThat(seen).isNotEmpty().doesNotContain(text);
  }

  @Then("no database has been created")
  public void noDatabase() {
    assertThat(deployment.database().getParent()).doesNotExist();
  }

  @Then("there is nothing at {string}")
  public void nothingAt(String path) {
    assertThat(Path.of(expand(path))).doesNotExist();
  }

  @When("the service is running")
  public void startService() {
    if (!serving) {
      deployment.stop();
      startServiceUntil(EreProcess.READY);
    }
  }

  @When("the service starts as a standby")
  public void standby() {
    startServiceUntil("Waiting as a standby");
  }

  private void startServiceUntil(String logged) {
    service = start();
    serving = true;
    service.awaitOutput(logged);
  }

  @When("the service answers everything")
  public void answerEverything() {
    startService();
    Await.until("the queue to drain", deployment::isDrained);
    deployment.latest = deployment.client.collect(deployment.redis);
  }

  @When("the service answers everything and stops")
  public void answerAndStop() {
    answerEverything();
    stopService();
  }

  /** Runs before the deployment's own hook. */
  @After(order = 20_000)
  public void stopService() {
    if (serving) {
      serving = false;
      assertThat(service.stop()).as(service.out()).isZero();
    }
  }

  @Given("{string} is waiting again")
  public void waitingAgain(String name) {
    deployment.push(deployment.rows.get(name), Hints.NONE);
  }

  @Given("{string} are dead letters instead")
  public void deadLetters(String names) {
    deployment.redis.del("ere_requests");
    for (String name : QueueSteps.names(names)) {
      deployment.redis.lpush(
          "ere_requests:ere:dead".getBytes(UTF_8),
          Client.request(deployment.rows.get(name), Hints.NONE));
    }
  }
}
