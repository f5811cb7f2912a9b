package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Hints;
import ere.testing.Client;
import ere.testing.RedisServer;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import redis.clients.jedis.Jedis;

/**
 * The client's side of the queues. Requests are numbered as they are sent, and each response must
 * answer the next of them. One thread may send while another receives.
 */
final class Traffic implements AutoCloseable {
  private static final byte[] RESPONSES = "ere_responses".getBytes(UTF_8);
  private static final int BATCH = 1_000;
  private static final int SILENCE_SECONDS = 25;

  private final Jedis out;
  private final Jedis in;
  private long sent;
  private long answered;

  Traffic(RedisServer redis) {
    out = redis.connect();
    in = redis.connect();
  }

  /** Builds the next request, which must then be sent. */
  byte[] next(Corpus corpus, int mention, Hints hints) {
    return corpus.request(sent++, mention, hints);
  }

  void send(byte[] request) {
    Client.push(out, List.of(request));
  }

  void send(Corpus corpus, int from, int to) {
    for (int first = from; first < to; first += BATCH) {
      Client.push(
          out,
          IntStream.range(first, Math.min(to, first + BATCH))
              .mapToObj(mention -> next(corpus, mention, Hints.NONE))
              .toList());
    }
  }

  /** Responses in the queue. */
  int published() {
    return (int) in.llen(RESPONSES);
  }

  void awaitPublished(Launch worker, int count) {
    for (long since = System.nanoTime(); published() < count; ) {
      worker.pause(since, 500_000);
    }
  }

  /** Blocks for one response. */
  byte[] take() {
    List<byte[]> popped = in.brpop(SILENCE_SECONDS, RESPONSES);
    Failure.unless(popped != null, "No answer in %d s.", SILENCE_SECONDS);
    return popped.get(1);
  }

  /** Some of the responses that are waiting, or none. */
  List<byte[]> poll() {
    return Objects.requireNonNullElse(in.rpop(RESPONSES, BATCH), List.of());
  }

  /** Checks a response as strictly as the real client does, and that it comes in its turn. */
  Response check(byte[] message) {
    Response response = StrictResponses.read(message);
    if (!Client.isNotification(response)) {
      Failure.unless(
          response.requestId().equals(Long.toString(answered)),
          "Request %s was answered where %d was due.",
          response.requestId(),
          answered);
      answered++;
    }
    Failure.unless(
        !response.isError(),
        "Request %s got an error: %s",
        response.requestId(),
        response.errorDetail());
    return response;
  }

  /**
   * Takes and checks the waiting responses, after which every request must have had its answer.
   *
   * @return the first 64 bits of the cluster id in each
   */
  long[] collect() {
    long[] clusters = new long[published()];
    for (int taken = 0; taken < clusters.length; ) {
      for (byte[] message : in.rpop(RESPONSES, Math.min(BATCH, clusters.length - taken))) {
        clusters[taken++] = check(message).candidates().get(0).cluster().first();
      }
    }
    Failure.unless(answered == sent, "%d answers to %d requests.", answered, sent);
    return clusters;
  }

  /** Has a worker answer the first mentions of a corpus, which must be queued already. */
  long[] awaitStored(Launch worker, int count) throws IOException {
    worker.awaitReady();
    awaitPublished(worker, count);
    return collect();
  }

  @Override
  public void close() {
    out.close();
    in.close();
  }
}
