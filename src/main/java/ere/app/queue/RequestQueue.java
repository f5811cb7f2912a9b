package ere.app.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The requests, the responses, and between them the held list of requests that are taken and not
 * yet answered. Each call is atomic and bounded in time, and any may throw {@link QueueFault}.
 */
public interface RequestQueue {
  /**
   * What the queue remembers across workers.
   *
   * @param epoch new whenever the queue loses its memory
   * @param served how many requests were released: the position of the first held one
   * @param crashes how many workers have found that request held
   * @param strikes how many died while working on it alone
   * @param progress as of the last release
   */
  record State(
      String epoch,
      long served,
      long held,
      int crashes,
      int strikes,
      @Nullable Progress progress) {}

  /**
   * How far a store had come.
   *
   * @param events its number of mentions and decisions
   * @param applied how many requests from the queue had changed it
   * @param notified the decision up to which every notification has been pushed
   * @param stampMillis the latest timestamp in a response
   */
  record Progress(String storeId, long events, long applied, int notified, long stampMillis) {}

  /**
   * Where the queue ended when it heard of the erasures up to some time.
   *
   * @param prompt whether it heard at once, so that every request before that position is older
   */
  record ErasureNote(Instant erasedAt, long position, boolean prompt) {}

  /** Messages in order of arrival, and whether a limit stopped the claim. */
  record Claim(List<Message> messages, boolean full) {}

  State state();

  /**
   * Starts a session, and ends every earlier one, whose calls then fail.
   *
   * @param rejoining whether this worker had a session before
   * @return false if it had, and another worker has had one since
   */
  boolean acquire(boolean rejoining);

  /**
   * Takes the held requests after those in hand, then waiting ones. Each costs its size, and at
   * least 1. The first of a bite is taken whatever its size.
   */
  Claim claim(int inHand, int maxCount, long maxBytes);

  /**
   * Notes where the queue ends now, unless it has heard of this erasure or a later one already.
   *
   * @return the notes that may bear on a request that is still to be answered, the oldest first
   */
  List<ErasureNote> noteErasure(String storeId, Instant erasedAt, boolean prompt);

  /** How many responses the client has not taken. It fails once the session has ended. */
  long unread();

  /** Returns when a request may be waiting, or after the timeout. Takes nothing. */
  void await(Duration timeout);

  /**
   * Pushes responses and lets go of the first {@code count} held requests.
   *
   * @param deadLetter whether the first of them goes to the dead-letter list
   */
  void release(int count, List<byte[]> responses, Progress progress, boolean deadLetter);

  /**
   * Marks the first held request as being worked on alone. A mark that the next worker finds is a
   * strike; taking it down clears the strikes, since a request that kills does so every time.
   */
  void mark(boolean working);
}
