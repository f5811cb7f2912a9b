package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;

/**
 * A client on a queue that others use too. It never pops a response: it removes from the list only
 * those that hold its token, and leaves the rest in their order.
 */
public final class Sender {
  private final RedisLink link;
  private final byte[] take = RedisQueue.resource("take").getBytes(UTF_8);
  private final String token = "send-" + UUID.randomUUID() + "-";

  /** The newest response of another client's that has been looked at, as a digest. */
  private byte[] seen = new byte[0];

  public Sender(RedisLink link) {
    this.link = link;
  }

  /** What the id of each request must start with. */
  public String token() {
    return token;
  }

  public void push(List<byte[]> requests) {
    if (!requests.isEmpty()) {
      link.call(
          redis ->
              redis.lpush(
                  link.settings().requestQueue().getBytes(UTF_8), requests.toArray(byte[][]::new)));
    }
  }

  /** Our responses that have come since the last call. */
  public List<byte[]> take() {
    List<?> reply =
        (List<?>)
            link.call(
                redis ->
                    redis.eval(
                        take,
                        List.of(link.settings().responseQueue().getBytes(UTF_8)),
                        List.of(token.getBytes(UTF_8), seen)));
    seen = (byte[]) reply.get(0);
    return reply.stream().skip(1).map(byte[].class::cast).toList();
  }
}
