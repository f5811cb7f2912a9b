package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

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
import ere.app.queue.BiteReport;
import ere.app.queue.Observer;
import ere.app.queue.RequestQueue;
import ere.app.queue.Wire;
import ere.app.queue.Worker;
import ere.app.resolve.ModelFile;
import ere.app.resolve.StoreUser;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.runtime.Settings;
import ere.runtime.Workspaces;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import ere.testing.RedisServer;
import ere.testing.Response;
import io.cucumber.java.After;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;

/**
 * One scenario's Redis, database and client. Its worker runs in this JVM a step at a time, so that
 * nothing is timed, unless the scenario starts a worker process.
 */
public final class Deployment {
  final Path folder = newFolder();
  RedisServer server = RedisServer.shared();
  private boolean ownServer;
  Jedis redis = server.connect();
  final Client client = new Client();

  /** For worker processes and commands. */
  final Map<String, String> environment =
      new HashMap<>(
          Map.of(
              "REDIS_HOST",
              "127.0.0.1",
              "REDIS_PORT",
              "" + server.port(),
              "DUCKDB_PATH",
              database().toString()));

  /** The rows sent so far, by their {@code mention_id}; the first of each. */
  final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

  /** The responses to the last {@link #drain}. */
  List<Response> latest = List.of();

  // What the next worker in this JVM is started with.
  List<EntityType> types = ResolverConfig.bundled().types();
  RdfMapping mapping = RdfMapping.bundled();
  BiteLimits limits = BiteLimits.DEFAULT;
  Time time = Time.SYSTEM;
  UnaryOperator<Wire> aroundWire = UnaryOperator.identity();
  UnaryOperator<RequestQueue> aroundQueue = UnaryOperator.identity();
  final List<BiteReport> bites = new ArrayList<>();
  final List<Observer> observers =
      new ArrayList<>(
          List.of(
              new Observer() {
                @Override
                public void finished(BiteReport bite) {
                  bites.add(bite);
                }
              }));

  private final List<EreProcess> processes = new ArrayList<>();
  private Workspace workspace;
  private RedisLink link;
  private Worker worker;

  Path database() {
    return folder.resolve("data/app.duckdb");
  }

  /** For a scenario that does something to the server itself. It comes before any request. */
  void useOwnRedis(String... options) throws IOException {
    redis.close();
    server = new RedisServer(Files.createDirectory(folder.resolve("redis")), options);
    ownServer = true;
    redis = server.connect();
    environment.put("REDIS_PORT", "" + server.port());
  }

  /** Applies to workers in this JVM, and to processes and commands. */
  void configure(String resolverYaml) {
    stop();
    environment.put("RESOLVER_CONFIG_PATH", write("resolver.yaml", resolverYaml).toString());
    types =
        Settings.of(Map.of("RESOLVER_CONFIG_PATH", environment.get("RESOLVER_CONFIG_PATH")))
            .types();
  }

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Workspace workspace() {
    if (workspace == null) {
      workspace =
          Workspaces.open(
              Databases.onDisk(database()),
              types,
              new StoreUser(
                  "worker",
                  environment.containsKey("ERE_ADOPT_SETTINGS")
                      ? StoreUser.Rights.ADOPT
                      : StoreUser.Rights.FOLLOW),
              ModelFile.NONE);
    }
    return workspace;
  }

  Worker worker() {
    if (worker == null) {
      link = new RedisLink(server.settings());
      Wire wire = aroundWire.apply(new JsonWire(new RdfContent(mapping), true));
      worker =
          new Worker(
              new Worker.Ports(
                  aroundQueue.apply(new RedisQueue(link)),
                  wire,
                  workspace(),
                  time,
                  Runnable::run,
                  observers),
              limits,
              environment.containsKey("ERE_TAKE_OVER_QUEUE"));
    }
    return worker;
  }

  /** Stops the worker in this JVM, which frees the database. The next drain starts another. */
  void stop() {
    if (workspace != null) {
      workspace.close();
    }
    if (link != null) {
      link.close();
    }
    workspace = null;
    worker = null;
  }

  /** Starts a worker process, without waiting for it. While one lives, it does the draining. */
  EreProcess startProcess() {
    stop();
    processes.add(new EreProcess(folder, environment));
    return process();
  }

  /** The last one started. */
  EreProcess process() {
    return processes.get(processes.size() - 1);
  }

  void push(byte[] request) {
    Client.push(redis, List.of(request));
  }

  void push(Map<String, String> row, Hints hints) {
    rows.putIfAbsent(row.get("mention_id"), row);
    push(Client.request(row, hints));
  }

  /** Without a round trip for each. */
  void pushAll(List<Map<String, String>> many) {
    many.forEach(row -> rows.putIfAbsent(row.get("mention_id"), row));
    Client.push(redis, many.stream().map(row -> Client.request(row, Hints.NONE)).toList());
  }

  /** Lets the worker answer everything that waits. */
  List<Response> drain() {
    boolean elsewhere = processes.stream().anyMatch(EreProcess::isAlive);
    Await.until(
        "the queue to drain",
        () -> {
          if (!elsewhere && !isDrained()) {
            worker().step();
          }
          return isDrained();
        });
    latest = client.collect(redis);
    return latest;
  }

  boolean isDrained() {
    return redis.llen("ere_requests") + redis.llen("ere_requests:ere:held") == 0;
  }

  Triad triad(String name) {
    return Client.triad(
        name,
        Objects.requireNonNullElse(
            rows.getOrDefault(name, Map.of()).get("entity_type"), "ORGANISATION"));
  }

  /** The name in the scenario of the mention with this id. */
  String name(MentionId id) {
    return rows.keySet().stream()
        .filter(name -> triad(name).id().equals(id))
        .findFirst()
        .orElse(id.toString());
  }

  /** What the client now holds for a mention. */
  List<Candidate> candidates(String name) {
    assertThat(client.outcomes()).containsKey(triad(name));
    return client.outcomes().get(triad(name)).candidates();
  }

  @After
  public void tearDown() throws IOException {
    processes.forEach(EreProcess::close);
    stop();
    redis.close();
    if (ownServer) {
      server.close();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private static Path newFolder() {
    try {
      return Files.createTempDirectory("ere-scenario-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
