package ere.app.queue;

import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;

/**
 * Timestamps for responses. The client drops an outcome that is not a millisecond later than the
 * mention's last, so stamps never go back, whatever the clock does, and no mention gets two in one
 * millisecond.
 */
final class ResponseStamps {
  /** Bounds the set while the clock is behind the stamps. */
  private static final int MAX_IN_ONE_MILLISECOND = 10_000;

  private Set<Triad> stampedNow = new HashSet<>();
  private Instant latest = Instant.EPOCH;

  long latestMillis() {
    return latest.toEpochMilli();
  }

  /** Later stamps come after this one, which another session gave out. */
  void passOver(long millis) {
    advanceTo(Instant.ofEpochMilli(millis + 1));
  }

  void advanceTo(Instant now) {
    if (now.isAfter(latest)) {
      if (now.toEpochMilli() > latestMillis()) {
        stampedNow = new HashSet<>();
      }
      latest = now;
    }
  }

  Instant forError() {
    return latest;
  }

  Instant forMention(Triad triad) {
    if (stampedNow.size() == MAX_IN_ONE_MILLISECOND || !stampedNow.add(triad)) {
      passOver(latestMillis());
      stampedNow.add(triad);
    }
    return latest;
  }
}
