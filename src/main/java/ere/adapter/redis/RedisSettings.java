package ere.adapter.redis;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to reach Redis, and the names of the two lists. Empty credentials are not sent.
 *
 * @param authorities a PEM file of certificates to trust in place of the JVM's
 */
public record RedisSettings(
    String host,
    int port,
    int database,
    String user,
    String password,
    boolean tls,
    String requestQueue,
    String responseQueue,
    @Nullable Path authorities) {

  /** A key of our own, beside the request list: {@code held}, {@code dead}, {@code state}. */
  public String key(String name) {
    return requestQueue + ":ere:" + name;
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return "%s://%s:%d/%d".formatted(tls ? "rediss" : "redis", host, port, database);
  }
}
