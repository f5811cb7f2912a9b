package ere.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Warns of a call that takes longer than 5 s, and again after 10, 20 and then every 30 s more while
 * it lasts. It watches one connection. A quick call costs two writes: one timer is pending at most.
 */
public final class SlowCalls {
  private static final Logger LOG = LoggerFactory.getLogger(SlowCalls.class);
  private static final long FIRST_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(30);

  /** Runs a task once, later. */
  public interface Timer {
    void after(long nanos, Runnable task);
  }

  private final String service;
  private final LongSupplier nanos;
  private final Timer timer;
  private boolean running;
  private boolean timing;
  private long began;
  private long due;
  private long interval;

  public SlowCalls(String service) {
    this(
        service,
        System::nanoTime,
        (delay, task) ->
            CompletableFuture.delayedExecutor(delay, TimeUnit.NANOSECONDS, Runnable::run)
                .execute(task));
  }

  public SlowCalls(String service, LongSupplier nanos, Timer timer) {
    this.service = service;
    this.nanos = nanos;
    this.timer = timer;
  }

  public synchronized void begin() {
    running = true;
    began = nanos.getAsLong();
    interval = FIRST_NANOS;
    due = began + interval;
    if (!timing) {
      timing = true;
      timer.after(interval, this::check);
    }
  }

  public synchronized void end() {
    running = false;
  }

  private void check() {
    long seconds = overdueSeconds();
    // Outside the lock, so that a log that blocks does not hold the connection up.
    if (seconds > 0) {
      LOG.warn("A call to {} has been running for {} s.", service, seconds);
    }
  }

  private synchronized long overdueSeconds() {
    timing = running;
    if (!running) {
      return 0;
    }
    long now = nanos.getAsLong();
    boolean overdue = now - due >= 0;
    if (overdue) {
      interval = Math.min(2 * interval, LONGEST_NANOS);
      due = now + interval;
    }
    // Never longer than the first wait, since another call may begin meanwhile.
    timer.after(Math.min(due - now, FIRST_NANOS), this::check);
    return overdue ? TimeUnit.NANOSECONDS.toSeconds(now - began) : 0;
  }
}
