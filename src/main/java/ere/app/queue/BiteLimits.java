package ere.app.queue;

import java.time.Duration;

/**
 * What bounds a bite.
 *
 * @param targetSeconds the work that a bite should take at recent speed
 * @param linger how long a bite that is not full waits for more
 */
public record BiteLimits(double targetSeconds, int maxMentions, long maxBytes, Duration linger) {
  public static final BiteLimits DEFAULT = new BiteLimits(2, 2_000, 8_000_000, Duration.ZERO);
}
