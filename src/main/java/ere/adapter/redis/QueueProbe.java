package ere.adapter.redis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import redis.clients.jedis.exceptions.JedisDataException;

/** Looks at the queue without taking part in it. */
public final class QueueProbe {
  /** Those who only look do not wait long for a Redis that is silent. */
  private static final Duration TIMEOUT = Duration.ofSeconds(2);

  private QueueProbe() {}

  public static Map<String, Long> lengths(RedisSettings settings) {
    try (RedisLink link = new RedisLink(settings, TIMEOUT)) {
      return link.call(
          redis -> {
            Map<String, Long> lengths = new LinkedHashMap<>();
            lengths.put("requests", redis.llen(settings.requestQueue()));
            lengths.put("held", redis.llen(settings.key("held")));
            lengths.put("responses", redis.llen(settings.responseQueue()));
            lengths.put("dead_letters", redis.llen(settings.key("dead")));
            return lengths;
          });
    }
  }

  /** The ways in which this Redis can lose requests that it has accepted, in sentences. */
  public static List<String> risks(RedisLink link) {
    String info =
        link.call(redis -> unlessRefused(() -> redis.info("persistence") + redis.info("memory")));
    if (info.isEmpty()) {
      return List.of(
          "Redis does not let this user run INFO, so it is not known whether it can lose or evict the queue.");
    }
    Predicate<String> says = line -> info.lines().anyMatch(found -> found.startsWith(line));
    List<String> risks = new ArrayList<>();
    if (!says.test("aof_enabled:1")) {
      risks.add(
          "Redis can lose the queue: without its append-only file, a crash takes it back to its last snapshot, or empties it. Set 'appendonly yes' and 'appendfsync always'.");
    } else {
      // Hosted services often refuse CONFIG.
      String sync =
          link.call(
              redis ->
                  unlessRefused(
                      () -> redis.configGet("appendfsync").getOrDefault("appendfsync", "")));
      if (!List.of("", "always").contains(sync)) {
        risks.add(
            "Redis can lose the last requests if its machine fails, since appendfsync is %s. Set 'appendfsync always'."
                .formatted(sync));
      }
    }
    if (says.test("maxmemory_policy:allkeys") && !says.test("maxmemory:0")) {
      risks.add(
          "Redis can evict the queue when its memory is full. Set 'maxmemory-policy noeviction'.");
    }
    return risks;
  }

  private static String unlessRefused(Supplier<String> command) {
    try {
      return command.get();
    } catch (JedisDataException refused) {
      return "";
    }
  }
}
