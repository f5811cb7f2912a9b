package ere.testing;

import ere.domain.cluster.Candidate;
import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A response as the client reads it: a resolution, with a triad and candidates, or an error, with
 * an error type and no candidates.
 */
public record Response(
    String requestId,
    Instant timestamp,
    @Nullable Triad triad,
    List<Candidate> candidates,
    @Nullable String errorType,
    @Nullable String errorDetail) {

  public boolean isError() {
    return errorType != null;
  }
}
