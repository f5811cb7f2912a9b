package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.Databases;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.app.Time;
import ere.app.operation.Workspace;
import ere.app.queue.BiteLimits;
import ere.app.queue.RequestQueue;
import ere.app.queue.Worker;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import ere.testing.FakeTime;
import ere.testing.InventedOrganisations;
import ere.testing.RedisServer;
import ere.testing.Spies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/**
 * Real processes on real Redis, whose responses must be those of an undisturbed run. {@code
 * -Dchaos.kills=100} is the long version.
 */
class ChaosTest {
  private static final int KILLS = Integer.getInteger("chaos.kills", 5);
  private static final int REQUESTS_A_KILL = 2_500;

  @TempDir Path folder;

  @Test
  void killsAndRedisRestartsChangeNoResponse() {
    List<byte[]> requests = requests(KILLS * REQUESTS_A_KILL);
    Random random = new Random(1);
    int killedWithRequestsHeld = 0;
    try (RedisServer server =
        new RedisServer(folder, "--appendonly", "yes", "--appendfsync", "always")) {
      Map<String, String> environment = environment(server, folder.resolve("chaos"));
      for (int kill = 0; kill < KILLS; kill++) {
        push(server, requests.subList(kill * REQUESTS_A_KILL, (kill + 1) * REQUESTS_A_KILL));
        try (EreProcess worker = new EreProcess(folder, environment)) {
          if (kill % 7 == 4) {
            Time.SYSTEM.sleep(Duration.ofMillis(random.nextInt(2_000)));
            continue;
          }
          worker.awaitReady();
          if (kill % 3 == 1) {
            server.close();
            server.start();
          }
          int left = random.nextInt(REQUESTS_A_KILL);
          Await.until("some progress", () -> length(server, "ere_requests") <= left);
          Time.SYSTEM.sleep(Duration.ofMillis(random.nextInt(40)));
          assertThat(worker.isAlive()).as(worker.log()).isTrue();
        }
        killedWithRequestsHeld += length(server, "ere_requests:ere:held") > 0 ? 1 : 0;
      }
      try (EreProcess worker = new EreProcess(folder, environment)) {
        assertThat(finish(server, worker)).isEqualTo(cleanRun(requests));
      }
    }
    assertThat(killedWithRequestsHeld).isPositive();
  }

  @Test
  void aSilentRedisIsWaitedOut() {
    List<byte[]> requests = requests(300);
    try (RedisServer server = new RedisServer(folder);
        RedisLink link = new RedisLink(server.settings(), Duration.ofMillis(600));
        Workspace workspace =
            Databases.open(Databases.inMemory(), ResolverConfig.bundled().types())) {
      push(server, requests);
      AtomicBoolean silenced = new AtomicBoolean();
      // The release times out, and Redis carries it out later all the same.
      RequestQueue queue =
          Spies.around(
              RequestQueue.class,
              new RedisQueue(link),
              "release",
              (arguments, release) -> {
                if ((int) arguments[0] > 0 && !silenced.getAndSet(true)) {
                  EreProcess.signal(server.pid(), "STOP");
                }
                return release.get();
              });
      Worker worker =
          new Worker(
              new Worker.Ports(
                  queue,
                  new JsonWire(new RdfContent(RdfMapping.bundled()), true),
                  workspace,
                  Time.SYSTEM,
                  Runnable::run,
                  List.of()),
              BiteLimits.DEFAULT,
              false);
      IntStream.range(0, 3).forEach(turn -> worker.step());
      EreProcess.signal(server.pid(), "CONT");
      Await.until("the worker to finish", () -> !worker.step());

      assertThat(silenced).isTrue();
      assertThat(responses(server)).isEqualTo(cleanRun(requests));
    }
  }

  @Test
  void aPrimaryThatBecomesAReplicaIsWaitedOut() {
    List<byte[]> requests = requests(1_000);
    try (RedisServer server = new RedisServer(folder);
        Jedis redis = server.connect();
        EreProcess worker =
            new EreProcess(folder, environment(server, folder.resolve("failover"))).awaitReady()) {
      push(server, requests);
      // Of itself, so that it keeps its data and refuses writes.
      redis.replicaof("127.0.0.1", server.port());
      worker.awaitLog("Requests stay held");
      redis.replicaofNoOne();
      assertThat(finish(server, worker)).isEqualTo(cleanRun(requests));
    }
  }

  @Test
  void aFullDiskTurnsNoRequestIntoAnError() throws IOException {
    Path disk = Files.createDirectory(folder.resolve("disk"));
    assumeTrue(
        run("mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", disk.toString()),
        "mounting a small disk needs root on Linux");
    List<byte[]> requests = requests(3_000);
    try (RedisServer server = new RedisServer(folder);
        EreProcess worker = new EreProcess(folder, environment(server, disk)).awaitReady()) {
      Path ballast =
          Files.write(
              disk.resolve("ballast"),
              new byte[(int) Files.getFileStore(disk).getUsableSpace() - 300_000]);
      push(server, requests);
      worker.awaitLog("No space left on device").awaitLog("trying again in 400 ms");
      assertThat(length(server, "ere_responses")).isLessThan(requests.size());
      Files.delete(ballast);
      assertThat(finish(server, worker)).isEqualTo(cleanRun(requests));
    } finally {
      run("umount", disk.toString());
    }
  }

  @Test
  void duckDbOutOfMemoryTurnsNoRequestIntoAnError() {
    List<byte[]> requests = requests(300);
    RedisServer server = RedisServer.shared();
    try (RedisLink link = new RedisLink(server.settings());
        Workspace workspace =
            Databases.open(
                Databases.onDisk(folder.resolve("small.duckdb")),
                ResolverConfig.bundled().types())) {
      Worker worker =
          new Worker(
              new Worker.Ports(
                  new RedisQueue(link),
                  new JsonWire(new RdfContent(RdfMapping.bundled()), true),
                  workspace,
                  new FakeTime(),
                  Runnable::run,
                  List.of()),
              BiteLimits.DEFAULT,
              false);
      worker.step();
      Databases.query(
          workspace,
          sql -> {
            sql.execute("CHECKPOINT");
            sql.execute("SET memory_limit = '600kB'");
            return true;
          });
      push(server, requests);
      worker.step();
      assertThat(length(server, "ere_responses")).isZero();
      // Reopening restores the configured limit.
      Await.until("the worker to finish", () -> !worker.step());
      assertThat(responses(server)).isEqualTo(cleanRun(requests));
    }
  }

  /** New mentions, with a curator's decision about an earlier one now and then. */
  private static List<byte[]> requests(int count) {
    List<Map<String, String>> rows = InventedOrganisations.rows(3, count);
    Random random = new Random(3);
    IntFunction<List<String>> id =
        row -> List.of(Client.triad("m" + row, "ORGANISATION").id().toString());
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              int earlier = random.nextInt(i + 1);
              return switch (random.nextInt(100)) {
                case 0 ->
                    Client.request(rows.get(earlier), new Hints(List.of(), id.apply(earlier)));
                case 1 ->
                    Client.request(
                        rows.get(earlier), new Hints(id.apply(random.nextInt(i + 1)), List.of()));
                default -> Client.request(rows.get(i), Hints.NONE);
              };
            })
        .toList();
  }

  private List<List<Object>> cleanRun(List<byte[]> requests) {
    RedisServer server = RedisServer.shared();
    push(server, requests);
    Map<String, String> environment = environment(server, folder.resolve("clean"));
    environment.remove("ERE_BATCH_MAX_MENTIONS");
    try (EreProcess worker = new EreProcess(folder, environment)) {
      List<List<Object>> responses = finish(server, worker);
      assertThat(responses)
          .hasSizeGreaterThanOrEqualTo(requests.size())
          .noneMatch(response -> response.get(2).equals(List.of()));
      return responses;
    }
  }

  private static Map<String, String> environment(RedisServer server, Path data) {
    return new HashMap<>(
        Map.of(
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            "" + server.port(),
            "DUCKDB_PATH",
            data.resolve("app.duckdb").toString(),
            "ERE_BATCH_MAX_MENTIONS",
            "500"));
  }

  private static List<List<Object>> finish(RedisServer server, EreProcess worker) {
    worker.awaitReady();
    Await.until(
        "the queue to drain",
        () -> length(server, "ere_requests") + length(server, "ere_requests:ere:held") == 0);
    assertThat(worker.terminate()).isZero();
    return responses(server);
  }

  /** All but the timestamps. */
  private static List<List<Object>> responses(RedisServer server) {
    try (Jedis redis = server.connect()) {
      return new Client()
          .collect(redis).stream()
              .map(
                  response ->
                      List.<Object>of(
                          response.requestId(),
                          String.valueOf(response.triad()),
                          response.candidates()))
              .toList();
    }
  }

  private static void push(RedisServer server, List<byte[]> requests) {
    try (Jedis redis = server.connect()) {
      Client.push(redis, requests);
    }
  }

  private static long length(RedisServer server, String list) {
    try (Jedis redis = server.connect()) {
      return redis.llen(list);
    }
  }

  private static boolean run(String... command) {
    try {
      return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
    } catch (IOException noSuchProgram) {
      return false;
    }
  }
}
