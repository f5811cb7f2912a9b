package ere.app;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** The wall clock, a steady one for durations, and waiting. */
public interface Time {
  Time SYSTEM =
      new Time() {
        @Override
        public Instant now() {
          return Instant.now();
        }

        @Override
        public long nanos() {
          return System.nanoTime();
        }

        @Override
        public void sleep(Duration duration) {
          LockSupport.parkNanos(duration.toNanos());
        }
      };

  Instant now();

  long nanos();

  /** May return early. */
  void sleep(Duration duration);
}
