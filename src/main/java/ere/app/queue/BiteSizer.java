package ere.app.queue;

/** Sizes bites so that one takes the target time at recent speed. */
final class BiteSizer {
  private static final double WEIGHT_OF_LAST_BITE = 0.3;

  private final BiteLimits limits;
  private double rate;
  private int ceiling;

  BiteSizer(BiteLimits limits) {
    this.limits = limits;
    this.ceiling = limits.maxMentions();
  }

  int limit() {
    return rate == 0
        ? ceiling
        : (int) Math.max(1, Math.min(ceiling, Math.round(rate * limits.targetSeconds())));
  }

  /** Whether the last bites were so quick that the count cap is what limits the next. */
  boolean isAtCap() {
    return rate > 0 && limit() == limits.maxMentions();
  }

  void finished(int requests, long workNanos) {
    double last = requests * 1e9 / Math.max(1, workNanos);
    rate = rate == 0 ? last : WEIGHT_OF_LAST_BITE * last + (1 - WEIGHT_OF_LAST_BITE) * rate;
    ceiling = (int) Math.min(limits.maxMentions(), 2L * ceiling);
  }

  /** A store that is short of memory or space may still take a smaller bite. */
  void storeFailed(int requests) {
    ceiling = Math.max(1, requests / 2);
  }
}
