package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.diagnostics.Time;
import ere.app.queue.QueueFault;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.params.SetParams;
import redis.clients.jedis.util.KeyValue;

/** The worker's side of calls from commands. See {@link CallKeys}. */
public final class CallServer implements AutoCloseable {
  public static final int CHUNK_BYTES = 256 * 1024;
  private static final Logger LOG = LoggerFactory.getLogger(CallServer.class);
  private static final int FRAMES_AHEAD = 8;
  private static final int CALLS_AT_ONCE = 3;
  private static final Duration POLL = Duration.ofMillis(5);
  private static final Duration RECONNECT_PAUSE = Duration.ofMillis(500);

  private static final byte[] SAY_BUSY =
      """
      if redis.call('EXISTS', KEYS[1]) == 1 and redis.call('EXISTS', KEYS[2]) == 0 then
        redis.call('RPUSH', KEYS[2], string.char(%d))
        redis.call('EXPIRE', KEYS[2], %d)
      end
      return 1
      """
          .formatted(CallKeys.BUSY, CallKeys.READING_SECONDS)
          .getBytes(UTF_8);

  /** Runs a call. */
  public interface Handler {
    /** Returns what to tell the caller if it failed. */
    Optional<String> serve(byte[] call, OutputStream out);
  }

  private final CallKeys keys;
  private final ThreadFactory threads;
  private final ExecutorService running;
  private final byte[] identity = UUID.randomUUID().toString().getBytes(UTF_8);
  private final Set<String> accepted = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public CallServer(RedisSettings settings, String address, ThreadFactory threads) {
    this.keys = new CallKeys(settings, address);
    this.threads = threads;
    this.running = Executors.newFixedThreadPool(CALLS_AT_ONCE, threads);
  }

  public void start(Handler handler) {
    threads.newThread(() -> listen(handler)).start();
  }

  private void listen(Handler handler) {
    try (RedisLink link = new RedisLink(keys.settings())) {
      while (!closed) {
        try {
          KeyValue<byte[], byte[]> next =
              link.call(
                  redis -> {
                    // Renewed only as it runs out, so that an idle worker writes little to Redis's
                    // log.
                    if (redis.ttl(keys.presence()) < CallKeys.LEASE_SECONDS - 2
                        || !Arrays.equals(identity, redis.get(keys.presence()))) {
                      redis.set(
                          keys.presence(),
                          identity,
                          SetParams.setParams().ex(CallKeys.LEASE_SECONDS));
                    }
                    for (String id : accepted) {
                      redis.eval(SAY_BUSY, List.of(keys.call(id), keys.reply(id)), List.of());
                    }
                    return redis.brpop(CallKeys.WAIT_SECONDS, keys.inbox());
                  });
          if (next != null && !accept(new String(next.getValue(), UTF_8), handler)) {
            // Back in the inbox, its caller can tell that it was not run.
            link.call(redis -> redis.rpush(keys.inbox(), next.getValue()));
          }
        } catch (QueueFault fault) {
          LOG.debug("{} Commands wait.", fault.getMessage());
          Time.SYSTEM.sleep(RECONNECT_PAUSE);
        }
      }
    }
  }

  private synchronized boolean accept(String id, Handler handler) {
    if (!closed) {
      accepted.add(id);
      running.execute(() -> serve(id, handler));
    }
    return !closed;
  }

  private void serve(String id, Handler handler) {
    try (RedisLink link = new RedisLink(keys.settings())) {
      // A call whose lease has run out is gone: its caller gave up.
      byte[] call = link.call(redis -> redis.getrange(keys.call(id), 0, CallKeys.MAX_CALL_BYTES));
      if (call.length > 0 && !closed) {
        Reply reply = new Reply(link, id);
        Optional<String> failure = handler.serve(call, reply);
        byte[] words = failure.orElse("").getBytes(UTF_8);
        reply.push(failure.isPresent() ? CallKeys.FAILED : CallKeys.DONE, words, 0, words.length);
      }
    } catch (QueueFault | IOException e) {
      LOG.warn("A command was not answered. {}", e.getMessage());
    } finally {
      accepted.remove(id);
    }
  }

  private final class Reply extends OutputStream {
    private final RedisLink link;
    private final String id;
    private long frames;

    Reply(RedisLink link, String id) {
      this.link = link;
      this.id = id;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      for (int done = 0; done < length; done += CHUNK_BYTES) {
        awaitRoom();
        push(CallKeys.OUTPUT, bytes, offset + done, Math.min(CHUNK_BYTES, length - done));
      }
    }

    private void awaitRoom() throws IOException {
      while (link.call(redis -> redis.llen(keys.reply(id))) >= FRAMES_AHEAD) {
        if (closed) {
          throw new IOException("The worker is stopping.");
        }
        requireCaller();
        Time.SYSTEM.sleep(POLL);
      }
      if (closed && frames > 0) {
        throw new IOException("The worker is stopping.");
      }
    }

    private void requireCaller() throws IOException {
      if (!link.call(redis -> redis.exists(keys.call(id)))) {
        throw new IOException("Its caller has gone.");
      }
    }

    void push(byte kind, byte[] bytes, int offset, int length) throws IOException {
      requireCaller();
      byte[] frame =
          ByteBuffer.allocate(CallKeys.FRAME_HEAD + length)
              .put(kind)
              .putLong(frames++)
              .put(bytes, offset, length)
              .array();
      link.call(
          redis -> {
            try (var both = redis.multi()) {
              both.rpush(keys.reply(id), frame);
              both.expire(keys.reply(id), CallKeys.READING_SECONDS);
              return both.exec();
            }
          });
    }
  }

  /** Cuts long output short, and gives other calls a moment to finish. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    running.shutdown();
    try {
      running.awaitTermination(CallKeys.LEASE_SECONDS / 2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
