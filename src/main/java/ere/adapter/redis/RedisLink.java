package ere.adapter.redis;

import ere.app.SlowCalls;
import ere.app.queue.QueueFault;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.PushConsumerChain;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisMovedDataException;
import redis.clients.jedis.util.RedisInputStream;

/**
 * One connection, for one thread. Every wait is bounded. A call is never repeated here: after a
 * failure the connection is dropped, and the next call looks the host up and connects anew.
 */
public final class RedisLink implements AutoCloseable {
  private static final int CONNECT_MILLIS = 5_000;
  private static final String HOW_TO_USE_A_CLUSTER =
      "it is a cluster, in which the two lists must share a slot. Give their names one hash tag, here and in the client, as in ERSYS_REQUEST_QUEUE={ere}requests and ERSYS_RESPONSE_QUEUE={ere}responses";

  /** Blocking commands must ask for less than this. */
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(15);

  private final RedisSettings settings;
  private final int timeoutMillis;
  private final SlowCalls slow = new SlowCalls("Redis");
  private @Nullable Jedis jedis;
  private boolean skipping;

  public RedisLink(RedisSettings settings) {
    this(settings, DEFAULT_TIMEOUT);
  }

  public RedisLink(RedisSettings settings, Duration timeout) {
    this.settings = settings;
    this.timeoutMillis = (int) timeout.toMillis();
  }

  public RedisSettings settings() {
    return settings;
  }

  /** Throws {@link QueueFault} for any failure. */
  public <T extends @Nullable Object> T call(Function<Jedis, T> command) {
    slow.begin();
    try {
      if (jedis == null) {
        jedis = connect(new HostAndPort(settings.host(), settings.port()));
      }
      try {
        return command.apply(jedis);
      } catch (JedisMovedDataException moved) {
        // A node of a cluster runs nothing on keys that another holds, so this is no repeat.
        close();
        jedis = connect(moved.getTargetNode());
        return command.apply(jedis);
      }
    } catch (JedisException e) {
      close();
      throw new QueueFault("Redis at %s failed: %s.".formatted(settings, reason(e)));
    } finally {
      slow.end();
    }
  }

  /** For a command whose reply is not needed and may be larger than the heap. */
  void callSkippingReply(Consumer<Jedis> command) {
    skipping = true;
    try {
      call(
          redis -> {
            command.accept(redis);
            return true;
          });
    } finally {
      skipping = false;
    }
  }

  private Jedis connect(HostAndPort node) {
    DefaultJedisClientConfig.Builder config =
        DefaultJedisClientConfig.builder()
            .connectionTimeoutMillis(Math.min(CONNECT_MILLIS, timeoutMillis))
            .socketTimeoutMillis(timeoutMillis)
            .blockingSocketTimeoutMillis(timeoutMillis)
            .database(settings.database())
            .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
            .resp2();
    if (!settings.user().isEmpty()) {
      config.user(settings.user());
    }
    if (!settings.user().isEmpty() || !settings.password().isEmpty()) {
      config.password(settings.password());
    }
    if (settings.tls()) {
      config.sslOptions(sslOptions(settings.authorities()));
    }
    return new Jedis(
        new Connection(node, config.build()) {
          @Override
          protected @Nullable Object protocolRead(RedisInputStream in, PushConsumerChain pushes) {
            if (!skipping || !in.peek(Protocol.DOLLAR_BYTE)) {
              return super.protocolRead(in, pushes);
            }
            in.readByte();
            long length = in.readLongCrLf();
            byte[] discarded = new byte[4096];
            for (long left = length < 0 ? 0 : length + "\r\n".length(); left > 0; ) {
              left -= in.read(discarded, 0, (int) Math.min(left, discarded.length));
            }
            return null;
          }
        });
  }

  /**
   * The server's certificate and its host name are always verified. For null, the JVM says whom to
   * trust.
   */
  private static SslOptions sslOptions(@Nullable Path authorities) {
    if (authorities == null) {
      return SslOptions.defaults();
    }
    byte[] store = TrustStore.of(authorities);
    return SslOptions.builder()
        .trustStoreType(TrustStore.TYPE)
        .truststore(() -> new ByteArrayInputStream(store), TrustStore.PASSWORD.toCharArray())
        .build();
  }

  /** Redis quotes the arguments of a command that it does not know. */
  private static String reason(JedisException e) {
    if (String.valueOf(e.getMessage()).startsWith("CROSSSLOT")) {
      return HOW_TO_USE_A_CLUSTER;
    }
    Throwable cause =
        e.getCause() != null
            ? e.getCause()
            : e.getSuppressed().length > 0 ? e.getSuppressed()[0] : e;
    return String.valueOf(cause.getMessage()).replaceFirst("(?s),? with args beginning.*|\\.$", "");
  }

  @Override
  public void close() {
    Jedis closing = jedis;
    jedis = null;
    if (closing != null) {
      try {
        closing.close();
      } catch (JedisException e) {
        // Jedis closes the socket even when its last flush fails.
        LoggerFactory.getLogger(RedisLink.class).debug("A broken connection to Redis was closed.");
      }
    }
  }
}
