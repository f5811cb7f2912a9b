package ere.testing;

import ere.app.Time;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for another process. The limit only ends a test that has failed anyway. */
public final class Await {
  private static final Duration LIMIT = Duration.ofMinutes(2);

  private Await() {}

  public static void until(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("Gave up waiting for " + what);
      }
      Time.SYSTEM.sleep(Duration.ofMillis(5));
    }
  }
}
