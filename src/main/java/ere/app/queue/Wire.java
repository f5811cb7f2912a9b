package ere.app.queue;

import ere.domain.cluster.Candidate;
import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.List;

/** The messages' format. Implementations are pure and used from several threads. */
public interface Wire {
  /** A fault of the message gives {@link Request.Refused}; only a bug of ours throws. */
  Request decode(Message message);

  /** The request's id without reading its content, or {@code unknown}. Never throws. */
  String requestId(Message message);

  byte[] answer(String requestId, Triad triad, List<Candidate> candidates, Instant at);

  byte[] error(String requestId, Refusal refusal, String detail, Instant at);
}
