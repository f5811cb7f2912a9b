package ere.app.table;

import ere.domain.cluster.Candidate;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A client's side of a queue that a worker serves. Mentions are known by a number that the sender
 * gives them.
 */
public interface QueueClient {
  /**
   * The candidates, or else the worker's error.
   *
   * @param number that of the mention sent, or {@link #NOTIFICATION}
   * @param mention null in an error
   */
  record Reply(
      long number,
      @Nullable MentionId mention,
      List<Candidate> candidates,
      @Nullable String error) {}

  long NOTIFICATION = -1;

  /** In the order of their numbers. */
  void send(SortedMap<Long, Mention> mentions);

  /** The replies that have come since the last call, and anyone's notifications, in their order. */
  List<Reply> receive();

  /** Where it sends and listens, for a message. */
  String route();
}
