package ere.testing;

import ere.app.Time;
import java.time.Duration;
import java.time.Instant;

/** Time that passes only when told to, or when slept through. */
public final class FakeTime implements Time {
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private long nanos;

  /** Moves the wall clock alone, either way. */
  public void jump(Duration by) {
    now = now.plus(by);
  }

  @Override
  public Instant now() {
    return now;
  }

  @Override
  public long nanos() {
    return nanos;
  }

  @Override
  public void sleep(Duration duration) {
    jump(duration);
    nanos += duration.toNanos();
  }
}
