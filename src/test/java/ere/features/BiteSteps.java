package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.duckdb.Databases;
import ere.app.Time;
import ere.app.queue.BiteLimits;
import ere.app.queue.RequestQueue;
import ere.app.queue.Wire;
import ere.testing.Client;
import ere.testing.FakeTime;
import ere.testing.Spies;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The size and timing of bites. */
public final class BiteSteps {
  private final Deployment deployment;
  private final FakeTime time = new FakeTime();
  private final List<Long> storedAtPush = new ArrayList<>();
  private long sentBefore;

  public BiteSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  @Given("bites of at most {int} requests")
  public void countCap(int count) {
    deployment.limits = new BiteLimits(2, count, Long.MAX_VALUE, Duration.ZERO);
    // However slow this machine is, the cap decides.
    deployment.time = time;
  }

  @Given("bites of at most {int} bytes")
  public void byteCap(int bytes) {
    deployment.limits = new BiteLimits(2, 1_000, bytes, Duration.ZERO);
  }

  @Given("bites linger for {int} ms")
  public void linger(int millis) {
    deployment.limits = new BiteLimits(2, 1_000, Long.MAX_VALUE, Duration.ofMillis(millis));
  }

  @Given("the worker manages {int} requests a second")
  public void speed(int rate) {
    deployment.time = time;
    deployment.aroundWire =
        wire ->
            Spies.around(
                Wire.class,
                wire,
                "decode",
                (arguments, decode) -> {
                  time.sleep(Duration.ofSeconds(1).dividedBy(rate));
                  return decode.get();
                });
  }

  @When("the clock jumps back an hour")
  public void clockJumps() {
    time.jump(Duration.ofHours(-1));
  }

  @Given("{int} empty messages are waiting")
  public void emptyMessages(int count) {
    messages(count, 0);
  }

  @Given("{int} messages of {int} bytes are waiting")
  public void messages(int count, int bytes) {
    Client.push(deployment.redis, Collections.nCopies(count, new byte[bytes]));
  }

  @When("the worker takes one bite")
  public void oneBite() {
    sentBefore = bytesSentByRedis();
    deployment.worker().step();
  }

  @When("another request arrives {int} ms after the first is taken")
  public void lateArrival(int millis) {
    deployment.time =
        Spies.around(
            Time.class,
            time,
            "sleep",
            (arguments, sleep) -> {
              sleep.get();
              if (time.nanos() == Duration.ofMillis(millis).toNanos()) {
                emptyMessages(1);
              }
              return null;
            });
    deployment.drain();
  }

  @When("{int} invented mentions are resolved while the pushes are counted")
  public void countPushes(int count) {
    deployment.aroundQueue =
        queue ->
            Spies.around(
                RequestQueue.class,
                queue,
                "release",
                (arguments, release) -> {
                  if ((int) arguments[0] > 0) {
                    storedAtPush.add(
                        Databases.query(
                            deployment.workspace(),
                            sql -> sql.number("SELECT count(*) FROM mentions")));
                  }
                  return release.get();
                });
    new QueueSteps(deployment).inventedResolved(count);
  }

  @Then("there was 1 push, and all {int} mentions were stored before it")
  public void onePush(int count) {
    assertThat(storedAtPush).containsExactly((long) count);
  }

  @Then("the bites had the sizes {string}")
  public void sizes(String sizes) {
    assertThat(deployment.bites)
        .extracting(bite -> Integer.toString(bite.size()))
        .containsExactlyElementsOf(QueueSteps.names(sizes));
  }

  @Then("the worker waited {int} ms")
  public void waited(int millis) {
    assertThat(Duration.ofNanos(time.nanos())).isEqualTo(Duration.ofMillis(millis));
  }

  @Then("{int} requests are waiting, {int} are held and {int} responses are out")
  public void lengths(int waiting, int held, int responses) {
    assertThat(
            Stream.of("ere_requests", "ere_requests:ere:held", "ere_responses")
                .map(list -> (int) deployment.redis.llen(list)))
        .containsExactly(waiting, held, responses);
  }

  @Then("Redis has sent the worker fewer than {int} bytes")
  public void bytesSent(int bytes) {
    assertThat(bytesSentByRedis() - sentBefore).isLessThan(bytes);
  }

  private long bytesSentByRedis() {
    return Long.parseLong(
        deployment.redis.info("stats").replaceFirst("(?s).*total_net_output_bytes:(\\d+).*", "$1"));
  }
}
