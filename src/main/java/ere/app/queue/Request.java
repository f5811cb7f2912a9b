package ere.app.queue;

import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A message from the queue, decoded. */
public sealed interface Request {
  /** The client's id for this send, or {@code unknown}. */
  String id();

  /** When the client sent it, if it said. */
  @Nullable Instant sentAt();

  /** A mention to resolve. */
  record Valid(String id, @Nullable Instant sentAt, Mention mention, Hints hints)
      implements Request {}

  /** A message at fault. The detail holds no content. */
  record Refused(String id, @Nullable Instant sentAt, Refusal refusal, String detail)
      implements Request {}
}
