package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.adapter.redis.ClientMessages;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import redis.clients.jedis.Jedis;

/** Sends as ERS does, and keeps what ERS would: a mention's latest outcome, to the millisecond. */
public final class Client {
  private static final byte[] REQUESTS = "ere_requests".getBytes(UTF_8);
  private static final byte[] RESPONSES = "ere_responses".getBytes(UTF_8);
  private static final TurtleWriter TURTLE = new TurtleWriter(RdfMapping.bundled());

  private final List<Response> responses = new ArrayList<>();
  private final Map<Triad, Response> outcomes = new HashMap<>();

  public static Triad triad(String id, String type) {
    return new Triad("check", id, type);
  }

  /**
   * A row as a Turtle request whose id is the row's {@code mention_id}. An {@code entity_type} cell
   * names another type than ORGANISATION. Empty cells are missing.
   */
  public static byte[] request(Map<String, String> row, Hints hints) {
    String id = row.get("mention_id");
    String type = Objects.requireNonNullElse(row.get("entity_type"), "ORGANISATION");
    Values.Builder values = Values.builder();
    row.forEach(
        (field, value) ->
            values.putAll(field, value == null || value.isEmpty() ? List.of() : List.of(value)));
    return ClientMessages.request(
        id,
        triad(id, type),
        TURTLE.write(type, values.build()),
        TurtleWriter.CONTENT_TYPE,
        hints,
        Instant.now());
  }

  public static void push(Jedis redis, List<byte[]> requests) {
    for (int from = 0; from < requests.size(); from += 1_000) {
      redis.lpush(
          REQUESTS,
          requests.subList(from, Math.min(requests.size(), from + 1_000)).toArray(byte[][]::new));
    }
  }

  public static boolean isNotification(Response response) {
    return response.requestId().startsWith("ereNotification:");
  }

  /** Takes the responses that are waiting. */
  public List<Response> collect(Jedis redis) {
    int before = responses.size();
    for (List<byte[]> batch; (batch = redis.rpop(RESPONSES, 5_000)) != null; ) {
      batch.forEach(message -> receive(StrictResponses.read(message)));
    }
    return List.copyOf(responses.subList(before, responses.size()));
  }

  public void receive(Response response) {
    responses.add(response);
    if (!response.isError()) {
      outcomes.merge(
          response.triad(),
          response,
          (held, next) ->
              next.timestamp().toEpochMilli() > held.timestamp().toEpochMilli() ? next : held);
    }
  }

  /** Everything received, in order. */
  public List<Response> responses() {
    return responses;
  }

  public List<Response> answers() {
    return responses.stream().filter(response -> !isNotification(response)).toList();
  }

  public Map<Triad, Response> outcomes() {
    return outcomes;
  }
}
