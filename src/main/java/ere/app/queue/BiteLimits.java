package ere.app.queue;

import java.time.Duration;

/**
 * What bounds a bite.
 *
 * @param targetSeconds the work that a bite should take at recent speed
 * @param linger how long a bite that is not full waits for more
 * @param claimAheadFrom the size from which a bite's successor is claimed before it is released
 */
public record BiteLimits(
    double targetSeconds, int maxMentions, long maxBytes, Duration linger, int claimAheadFrom) {
  /** Below 200 requests, decoding ahead would save next to nothing. */
  public BiteLimits(double targetSeconds, int maxMentions, long maxBytes, Duration linger) {
    this(targetSeconds, maxMentions, maxBytes, linger, 200);
  }

  public static final BiteLimits DEFAULT = new BiteLimits(2, 2_000, 8_000_000, Duration.ZERO);
}
