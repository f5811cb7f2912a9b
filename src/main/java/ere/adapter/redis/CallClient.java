package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.queue.QueueFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.UUID;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.params.SetParams;
import redis.clients.jedis.util.KeyValue;

/** A command's side of a call to a worker. See {@link CallKeys}. */
public final class CallClient {
  private static final String UNKNOWN_OUTCOME =
      " The command may or may not have taken effect; run it again.";

  private final RedisLink link;
  private final CallKeys keys;
  private final Duration longestSilence;
  private final String id = UUID.randomUUID().toString();

  public CallClient(RedisLink link, String address) {
    this(link, address, Duration.ofSeconds(2 * CallKeys.LEASE_SECONDS));
  }

  CallClient(RedisLink link, String address, Duration longestSilence) {
    this.longestSilence = longestSilence;
    this.link = link;
    this.keys = new CallKeys(link.settings(), address);
  }

  /**
   * Makes one call, and copies its output.
   *
   * @return false if no worker is at the address, so that nothing was done
   * @throws InvalidInputException with the worker's words, if the call failed there
   */
  public boolean call(byte[] call, OutputStream out) throws IOException {
    if (call.length > CallKeys.MAX_CALL_BYTES) {
      throw new InvalidInputException(
          "The command has %d bytes of input; a running worker takes %d."
              .formatted(call.length, CallKeys.MAX_CALL_BYTES));
    }
    byte[] worker = link.call(redis -> redis.get(keys.presence()));
    if (worker == null) {
      return false;
    }
    try {
      link.call(
          redis -> {
            redis.set(keys.call(id), call, SetParams.setParams().ex(CallKeys.LEASE_SECONDS));
            redis.lpush(keys.inbox(), id.getBytes(UTF_8));
            return redis.expire(keys.inbox(), CallKeys.READING_SECONDS);
          });
      return receive(worker, out);
    } finally {
      withdraw();
    }
  }

  private boolean receive(byte[] worker, OutputStream out) throws IOException {
    long heard = System.nanoTime();
    for (long expected = 0; ; ) {
      long lease = expected == 0 ? CallKeys.LEASE_SECONDS : CallKeys.READING_SECONDS;
      // Asked before the wait, so that a worker's last frames are read after it has gone.
      boolean attended =
          link.call(
              redis ->
                  redis.expire(keys.call(id), lease) == 1
                      && Arrays.equals(worker, redis.get(keys.presence())));
      KeyValue<byte[], byte[]> popped =
          link.call(redis -> redis.blpop(CallKeys.WAIT_SECONDS, keys.reply(id)));
      if (popped == null) {
        if (attended && System.nanoTime() - heard < longestSilence.toNanos()) {
          continue;
        }
        if (link.call(redis -> redis.lrem(keys.inbox(), 0, id.getBytes(UTF_8))) > 0) {
          return false;
        }
        throw new QueueFault("The worker stopped answering." + UNKNOWN_OUTCOME);
      }
      ByteBuffer frame = ByteBuffer.wrap(popped.getValue());
      byte kind = frame.get();
      if (kind == CallKeys.BUSY) {
        heard = System.nanoTime();
        continue;
      }
      if (frame.getLong() != expected++) {
        throw new QueueFault("Redis lost part of the worker's output." + UNKNOWN_OUTCOME);
      }
      if (kind == CallKeys.DONE) {
        return true;
      }
      if (kind == CallKeys.FAILED) {
        throw new InvalidInputException(UTF_8.decode(frame).toString());
      }
      link.call(redis -> redis.expire(keys.call(id), CallKeys.READING_SECONDS));
      out.write(popped.getValue(), frame.position(), frame.remaining());
      heard = System.nanoTime();
    }
  }

  private void withdraw() {
    try {
      link.call(redis -> redis.del(keys.call(id), keys.reply(id)));
    } catch (QueueFault e) {
      LoggerFactory.getLogger(CallClient.class).debug("The call's keys are left to expire.");
    }
  }
}
