package ere.app.queue;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Whether the worker is alive and whether it is ready, for any thread to ask. */
public final class Health implements Observer {
  private final LongSupplier nanos;
  private final Duration stuckAfter;
  private volatile boolean looping;
  private volatile long lastRound;
  private volatile boolean serving;

  public Health(LongSupplier nanos, Duration stuckAfter) {
    this.nanos = nanos;
    this.stuckAfter = stuckAfter;
  }

  @Override
  public void alive() {
    lastRound = nanos.getAsLong();
    looping = true;
  }

  @Override
  public void serving(boolean now) {
    serving = now;
  }

  /**
   * A restart would not help a standby, a long start-up or a wait for Redis, so those are alive.
   */
  public boolean isAlive() {
    return !looping || nanos.getAsLong() - lastRound <= stuckAfter.toNanos();
  }

  public boolean isReady() {
    return serving && isAlive();
  }
}
