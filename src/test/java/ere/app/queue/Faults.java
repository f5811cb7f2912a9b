package ere.app.queue;

import ere.testing.Death;
import java.util.Random;
import java.util.function.Supplier;

/** A seeded schedule of failures. */
final class Faults {
  private final Random random;
  private final double rate;
  int injected;
  boolean spareProcess;

  Faults(long seed, double rate) {
    this.random = new Random(seed);
    this.rate = rate;
  }

  /** Now and then throws the fault, or kills the process. */
  void maybe(Supplier<RuntimeException> fault) {
    if (random.nextDouble() < rate) {
      injected++;
      if (random.nextInt(3) == 0 && !spareProcess) {
        throw new Death();
      }
      throw fault.get();
    }
  }
}
