package ere.adapter.redis;

import java.util.LinkedHashMap;
import java.util.Map;

/** Looks at the queue without taking part in it. */
public final class QueueProbe {
  private QueueProbe() {}

  public static Map<String, Long> lengths(RedisLink link) {
    RedisSettings settings = link.settings();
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

  /**
   * Throws {@link ere.app.queue.QueueFault} unless a worker could serve here. Moving from an empty
   * list changes nothing, yet fails on a replica, before Redis 6.2, and for a user without scripts.
   */
  public static void requireUsable(RedisLink link) {
    lengths(link);
    link.call(
        redis ->
            redis.eval(
                "redis.call('LMOVE', KEYS[1], KEYS[1], 'LEFT', 'LEFT') return 1",
                1,
                link.settings().key("probe")));
  }
}
