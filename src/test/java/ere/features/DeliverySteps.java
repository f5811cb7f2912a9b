package ere.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.app.queue.Message;
import ere.app.queue.QueueFault;
import ere.app.queue.RequestQueue;
import ere.app.queue.Wire;
import ere.app.queue.WrongWorker;
import ere.app.store.Storage;
import ere.testing.Death;
import ere.testing.EreProcess;
import ere.testing.Response;
import ere.testing.Spies;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Faults of the queue, the process and the database, around a worker on real Redis and DuckDB. */
public final class DeliverySteps {
  private final Deployment deployment;
  private EreProcess first;

  public DeliverySteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @When("^the (worker dies|reply is lost|call is lost) (before|after) the (claim|release)$")
  public void fault(String what, String when, String call) {
    AtomicBoolean struck = new AtomicBoolean();
    deployment.stop();
    deployment.aroundQueue =
        queue ->
            Spies.around(
                RequestQueue.class,
                queue,
                call,
                (arguments, proceed) -> {
                  if ((call.equals("release") && (int) arguments[0] == 0)
                      || struck.getAndSet(true)) {
                    return proceed.get();
                  }
                  if (when.equals("after")) {
                    proceed.get();
                  }
                  if (what.equals("worker dies")) {
                    throw new Death();
                  }
                  throw new QueueFault("Lost.");
                });
    drainThroughDeaths();
    assertThat(struck).isTrue();
  }

  @Given("a bug of ours breaks on the request {string}")
  public void bug(String id) {
    whenReading(
        id,
        () -> {
          throw new IllegalStateException("a bug");
        });
  }

  @When("the process dies whenever it reads the request {string}")
  public void killer(String id) {
    whenReading(
        id,
        () -> {
          throw new Death();
        });
    drainThroughDeaths();
  }

  private void whenReading(String id, Runnable failure) {
    deployment.aroundWire =
        wire ->
            Spies.around(
                Wire.class,
                wire,
                "decode",
                (arguments, decode) -> {
                  if (wire.requestId((Message) arguments[0]).equals(id)) {
                    failure.run();
                  }
                  return decode.get();
                });
  }

  @When("the worker is killed {int} times with the bite in hand")
  public void killedFromOutside(int times) {
    AtomicInteger kills = new AtomicInteger();
    deployment.aroundQueue =
        queue ->
            Spies.around(
                RequestQueue.class,
                queue,
                "release",
                (arguments, release) -> {
                  if ((int) arguments[0] > 0 && kills.getAndIncrement() < times) {
                    throw new Death();
                  }
                  return release.get();
                });
    drainThroughDeaths();
  }

  private void drainThroughDeaths() {
    for (int starts = 0; starts < 30; starts++) {
      try {
        deployment.drain();
        return;
      } catch (Death killed) {
        deployment.stop();
      }
    }
    throw new AssertionError("The worker never got past its bite.");
  }

  @When("Redis is full and the queue is drained")
  public void redisFull() {
    deployment.redis.configSet("maxmemory", "1");
    try {
      assertThatThrownBy(() -> deployment.push(new byte[1])).hasMessageContaining("OOM");
      deployment.drain();
      assertThat(deployment.worker().step()).as("an idle turn, with no fault").isFalse();
    } finally {
      deployment.redis.configSet("maxmemory", "0");
    }
  }

  @When("the response key holds a string for three turns")
  public void wrongType() {
    deployment.redis.set("ere_responses", "not a list");
    IntStream.range(0, 3).forEach(turn -> deployment.worker().step());
    deployment.redis.del("ere_responses");
    deployment.drain();
  }

  @When("Redis goes back to a snapshot from before the last request")
  public void snapshot() {
    deployment.stop();
    deployment.redis.hincrBy("ere_requests:ere:state", "served", -1);
  }

  @When("the database is deleted")
  public void deleteDatabase() throws IOException {
    deployment.stop();
    Files.delete(deployment.database());
  }

  @Given("a copy of the database is made")
  public void copy() throws IOException {
    try (InputStream copy = deployment.workspace().withStorage(Storage::backup)) {
      Files.copy(copy, deployment.folder.resolve("copy.duckdb"));
    }
  }

  @When("the copy is restored")
  public void restore() throws IOException {
    deleteDatabase();
    Files.move(deployment.folder.resolve("copy.duckdb"), deployment.database());
  }

  @When("another worker takes over the queue while this one holds a bite")
  public void ousted() {
    deployment.aroundQueue =
        queue ->
            Spies.around(
                RequestQueue.class,
                queue,
                "claim",
                (arguments, claim) -> {
                  Object claimed = claim.get();
                  try (RedisLink link = new RedisLink(deployment.server.settings())) {
                    new RedisQueue(link).acquire(false);
                  }
                  return claimed;
                });
    deployment.worker().step();
  }

  @Then("the worker refuses to serve, saying {string}")
  public void refuses(String why) {
    assertThatThrownBy(() -> deployment.worker().step())
        .isInstanceOf(WrongWorker.class)
        .hasMessageContaining(why);
    deployment.stop();
  }

  @When("a second worker process starts on the same database")
  public void standby() {
    first = deployment.process();
    assertThat(deployment.startProcess().awaitLog("tandby").log()).doesNotContain(EreProcess.READY);
  }

  @When("the first gets SIGTERM during a backlog, and exits with 0")
  public void rollingDeploy() {
    new QueueSteps(deployment).inventedWaiting(2_000);
    assertThat(first.terminate()).isZero();
    deployment.process().awaitReady();
    deployment.drain();
  }

  @Then("every request has one answer, in order")
  public void answeredOnce() {
    assertThat(deployment.client.answers())
        .noneMatch(Response::isError)
        .extracting(Response::requestId)
        .isEqualTo(List.copyOf(deployment.rows.keySet()));
  }

  @Then("only {string} has an InternalError, and it is a dead letter")
  public void deadLetter(String id) {
    assertThat(deployment.latest)
        .extracting(Response::requestId)
        .containsExactlyElementsOf(deployment.rows.keySet());
    assertThat(deployment.latest)
        .filteredOn(Response::isError)
        .extracting(error -> error.requestId() + " " + error.errorType())
        .containsExactly(id + " InternalError");
    assertThat(deployment.redis.lrange("ere_requests:ere:dead", 0, -1))
        .singleElement()
        .asString()
        .contains('"' + id + '"');
  }

  @Then("each response is stamped at least a millisecond after the one before")
  public void stamps() {
    assertThat(deployment.client.responses())
        .hasSizeGreaterThan(2)
        .extracting(response -> response.timestamp().toEpochMilli())
        .isSorted()
        .doesNotHaveDuplicates();
  }
}
