package ere.app.resolve;

import java.util.function.IntConsumer;

/** The numbers below a count, handed out a moment's worth at a time. */
public final class Slices {
  private static final long MOMENT_NANOS = 20_000_000;

  private final int count;
  private int next;

  public Slices(int count) {
    this.count = count;
  }

  public boolean remain() {
    return next < count;
  }

  /** Goes on where the last call ended, with one number at least. */
  public void forAMoment(IntConsumer action) {
    long began = System.nanoTime();
    do {
      action.accept(next++);
    } while (remain() && System.nanoTime() - began < MOMENT_NANOS);
  }
}
