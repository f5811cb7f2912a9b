package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.app.table.QueueClient;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.UUID;

/**
 * A client on a queue that others use too. It never pops a response: it removes from the list only
 * those that hold its token, and leaves the rest in their order. Notifications are only read, since
 * another client may know their mentions too.
 */
public final class RedisClient implements QueueClient {
  private final RdfMapping mapping;
  private final TurtleWriter turtle;
  private final RedisLink link;
  private final byte[] take = RedisQueue.resource("take").getBytes(UTF_8);
  private final String token = "send-" + UUID.randomUUID() + "-";

  /** The newest response of another client's that has been looked at, as a digest. */
  private byte[] seen = new byte[0];

  public RedisClient(RedisLink link, RdfMapping mapping) {
    this.mapping = mapping;
    this.turtle = new TurtleWriter(mapping);
    this.link = link;
  }

  @Override
  public void send(SortedMap<Long, Mention> mentions) {
    List<byte[]> requests = new ArrayList<>();
    mentions.forEach((number, mention) -> requests.add(request(token + number, mention)));
    if (!requests.isEmpty()) {
      link.call(
          redis ->
              redis.lpush(
                  link.settings().requestQueue().getBytes(UTF_8), requests.toArray(byte[][]::new)));
    }
  }

  private byte[] request(String id, Mention mention) {
    boolean json = turtle.wouldLose(mention.type(), mention.values());
    return ClientMessages.request(
        id,
        mention.triad(),
        json
            ? ClientMessages.content(mention.values(), mapping.fields(mention.type()))
            : turtle.write(mention.type(), mention.values()),
        json ? "application/json" : TurtleWriter.CONTENT_TYPE,
        Hints.NONE,
        Instant.now());
  }

  @Override
  public List<Reply> receive() {
    List<?> reply =
        (List<?>)
            link.call(
                redis ->
                    redis.eval(
                        take,
                        List.of(link.settings().responseQueue().getBytes(UTF_8)),
                        List.of(token.getBytes(UTF_8), seen)));
    seen = (byte[]) reply.get(0);
    List<Reply> replies = new ArrayList<>();
    for (int i = reply.size() - 1; i > 0; i--) {
      ClientMessages.Answer answer = ClientMessages.answer((byte[]) reply.get(i));
      String id = answer.requestId();
      long number =
          id.startsWith(token) ? Long.parseLong(id.substring(token.length())) : NOTIFICATION;
      replies.add(new Reply(number, answer.mention(), answer.candidates(), answer.error()));
    }
    return replies;
  }

  @Override
  public String route() {
    RedisSettings settings = link.settings();
    return "%s and %s at %s".formatted(settings.requestQueue(), settings.responseQueue(), settings);
  }
}
