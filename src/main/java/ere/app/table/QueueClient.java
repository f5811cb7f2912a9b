package ere.app.table;

import ere.domain.cluster.Candidate;
import ere.domain.mention.Mention;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A client's side of a queue that a worker serves. Mentions are known by a number that the sender
 * gives them.
 */
public interface QueueClient {
  /** The candidates, or else the worker's error. */
  record Reply(List<Candidate> candidates, @Nullable String error) {}

  /** In the order of their numbers. */
  void send(SortedMap<Long, Mention> mentions);

  /** The replies that have come since the last call. */
  Map<Long, Reply> receive();

  /** Where it sends and listens, for a message. */
  String route();
}
