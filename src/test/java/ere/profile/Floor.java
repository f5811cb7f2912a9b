package ere.profile;

import ere.adapter.duckdb.Databases;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.redis.JsonWire;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.app.operation.Workspace;
import ere.app.queue.BiteLimits;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.app.queue.RequestQueue;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.app.resolve.Transaction;
import ere.testing.Resolvers;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a backlog through the product's own parts in this process, one stage at a time on one
 * thread, so that no stage overlaps another.
 */
final class Floor {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int WARM_UP = 50_000;

  private final Map<String, Long> wall = new LinkedHashMap<>();
  private final Map<String, Long> cpu = new LinkedHashMap<>();
  private final JsonWire wire = new JsonWire(new RdfContent(RdfMapping.bundled()), false);
  private long wallMark;
  private long cpuMark;

  private Floor() {}

  static List<Result> run(Options options, Corpus corpus) throws IOException {
    int count = options.size(corpus, 0);
    new Floor().pass(options, corpus, Math.min(count, WARM_UP));
    return List.of(new Floor().pass(options, corpus, count));
  }

  private Result pass(Options options, Corpus corpus, int count) throws IOException {
    Result result = new Result("floor").put("mentions", count).put("bite", options.bite);
    try (Rig rig = new Rig(options);
        RedisLink link = new RedisLink(rig.redis.settings());
        Workspace workspace =
            Databases.open(Databases.onDisk(rig.database), List.of(Corpus.TYPE))) {
      rig.traffic.send(corpus, 0, count);
      RedisQueue queue = new RedisQueue(link);
      queue.acquire(false);
      Resolver resolver = Resolvers.of(workspace);
      double redisBefore = Proc.cpuSeconds(rig.redis.pid());
      long began = System.nanoTime();
      for (int done = 0; done < count; ) {
        done += bite(queue, resolver, options.bite);
        Failure.unless(
            System.nanoTime() - began < options.timeout * 1e9, "Gave up: see --timeout.");
      }
      wall.forEach((stage, nanos) -> result.put("wall_us." + stage, nanos / 1e3 / count));
      cpu.forEach((stage, nanos) -> result.put("thread_cpu_us." + stage, nanos / 1e3 / count));
      result.put("redis_cpu_us", (Proc.cpuSeconds(rig.redis.pid()) - redisBefore) * 1e6 / count);
      long floor = Stream.of("claim", "parse", "commit", "release").mapToLong(wall::get).sum();
      result.put("floor_us", floor / 1e3 / count);
      rig.traffic.collect();
    }
    return result;
  }

  private int bite(RedisQueue queue, Resolver resolver, int size) {
    mark();
    List<Message> messages = queue.claim(0, size, BiteLimits.DEFAULT.maxBytes()).messages();
    lap("claim");
    List<Request.Valid> requests =
        messages.stream().map(message -> (Request.Valid) wire.decode(message)).toList();
    lap("parse");
    List<Submission> submissions =
        requests.stream()
            .map(request -> resolver.prepare(request.mention(), request.hints()))
            .toList();
    lap("normalise");
    List<Outcome> outcomes = new ArrayList<>();
    while (outcomes.size() < submissions.size()) {
      try (Transaction transaction = resolver.begin(List.of())) {
        while (outcomes.size() < submissions.size() && !transaction.isFull()) {
          outcomes.add(transaction.resolve(submissions.get(outcomes.size())));
        }
        lap("decide");
        transaction.commit();
      }
      lap("commit");
    }
    Instant now = Instant.now();
    List<byte[]> answers =
        IntStream.range(0, requests.size())
            .mapToObj(
                i ->
                    wire.answer(
                        requests.get(i).id(),
                        requests.get(i).mention().triad(),
                        outcomes.get(i).candidates(),
                        now))
            .toList();
    lap("encode");
    queue.release(
        answers.size(),
        answers,
        new RequestQueue.Progress(
            resolver.store().id(), resolver.mentionCount(), 0, 0, now.toEpochMilli()),
        false);
    lap("release");
    return answers.size();
  }

  private void lap(String stage) {
    wall.merge(stage, System.nanoTime() - wallMark, Long::sum);
    cpu.merge(stage, THREADS.getCurrentThreadCpuTime() - cpuMark, Long::sum);
    mark();
  }

  private void mark() {
    cpuMark = THREADS.getCurrentThreadCpuTime();
    wallMark = System.nanoTime();
  }
}
