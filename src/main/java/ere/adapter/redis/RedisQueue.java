package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.app.Time;
import ere.app.queue.Message;
import ere.app.queue.RequestQueue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import redis.clients.jedis.args.ListDirection;
import redis.clients.jedis.exceptions.JedisDataException;

/** The queue in Redis lists. Each change is one Lua script, fenced by the session's token. */
public final class RedisQueue implements RequestQueue {
  private static final byte[] ACQUIRE = script("acquire");
  private static final byte[] CLAIM = script("claim");
  private static final byte[] RELEASE = script("release");
  private static final byte[] UNREAD = script("unread");
  private static final byte[] MARK = script("mark");

  private static final byte[] ERASURES = script("erasures");
  private static final byte[] PROBE = script("probe");

  private final RedisLink link;
  private final RedisSettings settings;
  private final List<byte[]> keys;
  private final String worker = UUID.randomUUID().toString();
  private long since;
  private long steps;

  public RedisQueue(RedisLink link) {
    this.link = link;
    this.settings = link.settings();
    this.keys =
        words(
            settings.requestQueue(),
            settings.responseQueue(),
            settings.key("held"),
            settings.key("dead"),
            settings.key("state"));
  }

  @Override
  public State state() {
    Map<String, String> state = link.call(redis -> redis.hgetAll(settings.key("state")));
    Function<String, Long> number = field -> Long.parseLong(state.getOrDefault(field, "0"));
    String store = state.get("store");
    Progress progress =
        store == null
            ? null
            : new Progress(
                store,
                number.apply("events"),
                number.apply("applied"),
                number.apply("notified").intValue(),
                number.apply("stamp"));
    long held = link.call(redis -> redis.llen(settings.key("held")));
    return new State(
        state.getOrDefault("epoch", ""),
        number.apply("served"),
        held,
        number.apply("crashes").intValue(),
        number.apply("strikes").intValue(),
        progress);
  }

  @Override
  public boolean acquire(boolean rejoining) {
    steps++;
    since = rejoining ? since : ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    return run(ACQUIRE, words(worker, session(), UUID.randomUUID(), rejoining, since)).equals(1L);
  }

  @Override
  public Claim claim(int inHand, int maxCount, long maxBytes) {
    List<?> reply =
        (List<?>) run(CLAIM, words(session(), inHand, maxCount, maxBytes, Message.MAX_BYTES));
    List<Message> messages = new ArrayList<>();
    for (Object item : (List<?>) reply.get(1)) {
      messages.add(
          item instanceof List<?> oversized
              ? new Message((byte[]) oversized.get(1), ((Long) oversized.get(0)).intValue())
              : new Message((byte[]) item));
    }
    return new Claim(messages, reply.get(0).equals(1L));
  }

  @Override
  public List<ErasureNote> noteErasure(String storeId, Instant erasedAt, boolean prompt) {
    List<ErasureNote> notes = new ArrayList<>();
    for (Object note :
        (List<?>)
            run(
                ERASURES,
                words(storeId, ChronoUnit.MICROS.between(Instant.EPOCH, erasedAt), prompt))) {
      String[] parts = new String((byte[]) note, UTF_8).split(":", -1);
      notes.add(
          new ErasureNote(
              Instant.EPOCH.plus(Long.parseLong(parts[0]), ChronoUnit.MICROS),
              Long.parseLong(parts[1]),
              Boolean.parseBoolean(parts[2])));
    }
    return notes;
  }

  /**
   * Throws {@link ere.app.queue.QueueFault} unless a worker could serve here: for a replica, a
   * Redis before 6.2, a user without a right that we need, or keys in several slots of a cluster.
   */
  public void requireUsable() {
    List<byte[]> withProbes = new ArrayList<>(keys);
    withProbes.addAll(words(settings.key("probe-list"), settings.key("probe-hash")));
    link.call(redis -> redis.eval(PROBE, withProbes, List.of()));
    state();
    await(Duration.ofMillis(1));
  }

  /** Moving the oldest request onto itself takes nothing, but blocks until there is one. */
  @Override
  public void await(Duration timeout) {
    String requests = settings.requestQueue();
    link.callSkippingReply(
        redis -> {
          try {
            redis.blmove(
                requests,
                requests,
                ListDirection.RIGHT,
                ListDirection.RIGHT,
                timeout.toMillis() / 1000.0);
          } catch (JedisDataException e) {
            if (!String.valueOf(e.getMessage()).startsWith("OOM")) {
              throw e;
            }
            // A full Redis refuses the wait, and still lets us claim.
            Time.SYSTEM.sleep(timeout);
          }
        });
  }

  @Override
  public void release(int count, List<byte[]> responses, Progress progress, boolean deadLetter) {
    String ending = session();
    steps++;
    List<byte[]> arguments =
        words(
            ending,
            count,
            deadLetter,
            progress.storeId(),
            progress.events(),
            progress.notified(),
            progress.stampMillis(),
            progress.applied(),
            session());
    arguments.addAll(responses);
    run(RELEASE, arguments);
  }

  @Override
  public long unread() {
    return (Long) run(UNREAD, words(session()));
  }

  @Override
  public void mark(boolean working) {
    run(MARK, words(session(), working));
  }

  private String session() {
    return worker + "/" + steps;
  }

  /**
   * Redis caches a script by its text, so sending that each time costs little and cannot go stale.
   */
  private Object run(byte[] script, List<byte[]> arguments) {
    return link.call(redis -> redis.eval(script, keys, arguments));
  }

  private static List<byte[]> words(Object... words) {
    List<byte[]> encoded = new ArrayList<>();
    for (Object word : words) {
      encoded.add(word.toString().getBytes(UTF_8));
    }
    return encoded;
  }

  private static byte[] script(String name) {
    return (resource("prelude") + resource(name)).getBytes(UTF_8);
  }

  static String resource(String name) {
    try (InputStream in = RedisQueue.class.getResourceAsStream(name + ".lua")) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
