package ere.app.queue;

import ere.domain.mention.MentionId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The requests that were given up on. Any call may throw {@link QueueFault}. */
public interface DeadLetters {
  /**
   * What can be told of a letter without reading its content.
   *
   * @param mention null if the letter does not say whose it is
   */
  record Letter(String requestId, @Nullable MentionId mention, long bytes) {}

  enum Fate {
    KEEP,
    REQUEUE,
    DROP
  }

  /** Goes through those that are there now, the oldest first. Returns how many left the list. */
  int triage(Function<Letter, Fate> judge);
}
