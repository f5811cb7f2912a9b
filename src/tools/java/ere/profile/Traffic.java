package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Hints;
import ere.testing.Client;
import ere.testing.RedisServer;
import ere.testing.Response;
import ere.testing.StrictResponses;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Transaction;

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

  /** The requests that wait or are held. Responses say less, as notifications are among them. */
  int unanswered() {
    try (Transaction both = in.multi()) {
      both.llen("ere_requests");
      both.llen("ere_requests:ere:held");
      return both.exec().stream().mapToInt(length -> ((Long) length).intValue()).sum();
    }
  }

  void awaitPublished(Launch worker, int count) {
    for (long since = System.nanoTime(); published() < count; ) {
      worker.pause(since, 500_000);
    }
  }

  /** Blocks for one answer. Notifications are passed over. */
  byte[] take() {
    while (true) {
      List<byte[]> popped = in.brpop(SILENCE_SECONDS, RESPONSES);
      Failure.unless(popped != null, "No answer in %d s.", SILENCE_SECONDS);
      if (isAnswer(popped.get(1))) {
        return popped.get(1);
      }
    }
  }

  private static boolean isAnswer(byte[] response) {
    return !new String(response, UTF_8).contains("\"ereNotification:");
  }

  /** Some of the answers that are waiting, or none. */
  List<byte[]> poll() {
    List<byte[]> popped = in.rpop(RESPONSES, BATCH);
    return popped == null ? List.of() : popped.stream().filter(Traffic::isAnswer).toList();
  }

  /** Checks a response as strictly as the real client does, and that it comes in its turn. */
  Response check(byte[] message) {
    Response response = StrictResponses.read(message);
    Failure.unless(
        response.requestId().equals(Long.toString(answered)),
        "Request %s was answered where %d was due.",
        response.requestId(),
        answered);
    answered++;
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
   * @return the first 64 bits of the cluster id in each answer
   */
  long[] collect() {
    LongStream.Builder clusters = LongStream.builder();
    while (published() > 0) {
      poll().forEach(answer -> clusters.add(check(answer).candidates().get(0).cluster().first()));
    }
    Failure.unless(answered == sent, "%d answers to %d requests.", answered, sent);
    return clusters.build().toArray();
  }

  /** Has a worker answer the first mentions of a corpus, which must be queued already. */
  long[] awaitStored(Launch worker, int count) throws IOException {
    worker.awaitReady();
    for (long since = System.nanoTime(); published() < count || unanswered() > 0; ) {
      worker.pause(since, 500_000);
    }
    return collect();
  }

  @Override
  public void close() {
    out.close();
    in.close();
  }
}
