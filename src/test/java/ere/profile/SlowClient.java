package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.testing.Client;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import redis.clients.jedis.Jedis;

/** A client that reads as slowly as ERS, and keeps asking, while a merge moves 20,000 mentions. */
final class SlowClient {
  private static final int MOVED = 20_000;
  private static final long READ_EVERY_NANOS = 1_000_000_000 / 300;
  private static final long ASK_EVERY_NANOS = 250_000_000;
  private static final byte[] RESPONSES = "ere_responses".getBytes(UTF_8);

  private SlowClient() {}

  static List<Result> run(Options options) throws Exception {
    try (Rig rig = new Rig(options);
        Jedis redis = rig.redis.connect()) {
      Launch worker = rig.start();
      Client.push(
          redis,
          IntStream.range(0, 2 * MOVED)
              .mapToObj(i -> request("m" + i, i < MOVED ? "Heron Optics GmbH" : "Reiher Linsen AG"))
              .toList());
      rig.traffic.awaitPublished(worker, 2 * MOVED);
      redis.del(RESPONSES);

      Launch merge = rig.command(List.of("merge", "m0", "m" + MOVED));
      Map<String, Long> asked = new HashMap<>();
      DoubleStream.Builder waits = DoubleStream.builder();
      DoubleStream.Builder ages = DoubleStream.builder();
      Set<Triad> told = new HashSet<>();
      long began = System.nanoTime();
      long nextRead = began;
      for (int questions = 0; told.size() < MOVED || !asked.isEmpty(); ) {
        worker.pause(began, nextRead - System.nanoTime());
        // Time in which nothing was there to read is not made up for.
        nextRead = Math.max(nextRead, System.nanoTime() - READ_EVERY_NANOS) + READ_EVERY_NANOS;
        if (told.size() < MOVED && System.nanoTime() - began > questions * ASK_EVERY_NANOS) {
          String id = "new" + questions++;
          asked.put(id, System.nanoTime());
          Client.push(redis, List.of(request(id, "Egret " + id)));
        }
        byte[] message = redis.rpop(RESPONSES);
        if (message != null) {
          Response response = StrictResponses.read(message);
          ages.add(Duration.between(response.timestamp(), Instant.now()).toNanos() / 1e9);
          if (!Client.isNotification(response)) {
            waits.add((System.nanoTime() - asked.remove(response.requestId())) / 1e9);
          } else if (response.triad().requestId().startsWith("m")) {
            told.add(response.triad());
          }
        }
      }
      merge.awaitSuccess();
      return List.of(
          new Result("a slow client during a merge")
              .put("notified", told.size())
              .put("seconds", (System.nanoTime() - began) / 1e9)
              .putSpread("answer_seconds", waits.build().toArray())
              .putSpread("age_when_read_seconds", ages.build().toArray()));
    }
  }

  private static byte[] request(String id, String name) {
    return Client.request(
        Map.of("mention_id", id, "legal_name", name, "country_code", "DEU", "post_name", "Kiel"),
        Hints.NONE);
  }
}
