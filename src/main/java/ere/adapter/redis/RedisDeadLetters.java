package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.queue.DeadLetters;
import ere.app.queue.Message;
import ere.app.queue.QueueFault;
import ere.domain.mention.Triad;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The requests that were given up on. Workers add to the list while it is being gone through. */
public final class RedisDeadLetters implements DeadLetters {
  /** One letter at a time, counted from the oldest, so that a new one shifts nothing. */
  private static final byte[] READ =
      """
      local letter = redis.call('LINDEX', KEYS[1], ARGV[1])
      return letter and {redis.sha1hex(letter), #letter, string.sub(letter, 1, tonumber(ARGV[2]))}
      """
          .getBytes(UTF_8);

  /** The digest guards against another operator having changed the list. */
  private static final byte[] REMOVE =
      """
      local letter = redis.call('LINDEX', KEYS[1], ARGV[1])
      if not letter or redis.sha1hex(letter) ~= ARGV[2] then
        return 0
      end
      if KEYS[2] then
        redis.call('LPUSH', KEYS[2], letter)
      end
      return redis.call('LREM', KEYS[1], -1, letter)
      """
          .getBytes(UTF_8);

  private final RedisLink link;
  private final byte[] dead;
  private final byte[] requests;

  public RedisDeadLetters(RedisLink link) {
    this.link = link;
    dead = link.settings().key("dead").getBytes(UTF_8);
    requests = link.settings().requestQueue().getBytes(UTF_8);
  }

  @Override
  public int triage(Function<Letter, Fate> judge) {
    long count = link.call(redis -> redis.llen(dead));
    int removed = 0;
    for (long seen = 0; seen < count; seen++) {
      byte[] index = word(-1 - (seen - removed));
      List<?> letter =
          (List<?>)
              link.<@Nullable Object>call(
                  redis ->
                      redis.eval(READ, List.of(dead), List.of(index, word(Message.MAX_BYTES))));
      if (letter == null) {
        throw changed();
      }
      RequestIds ids = RequestIds.of((byte[]) letter.get(2));
      Triad triad = ids.triad();
      Fate fate =
          judge.apply(
              new Letter(ids.requestId(), triad == null ? null : triad.id(), (Long) letter.get(1)));
      if (fate != Fate.KEEP) {
        List<byte[]> keys = fate == Fate.REQUEUE ? List.of(dead, requests) : List.of(dead);
        if (!link.call(redis -> redis.eval(REMOVE, keys, List.of(index, (byte[]) letter.get(0))))
            .equals(1L)) {
          throw changed();
        }
        removed++;
      }
    }
    return removed;
  }

  private static QueueFault changed() {
    return new QueueFault("Someone else is changing the dead letters. Run the command again.");
  }

  private static byte[] word(long number) {
    return Long.toString(number).getBytes(UTF_8);
  }
}
