package ere.app.resolve;

import java.util.concurrent.locks.Lock;

/** A resolver that outlives the reopening of its store, shared by the threads that take turns. */
public interface Engine {
  /** Held for as long as the {@link #resolver} is used. */
  Lock turn();

  /** Throws {@link ere.app.store.StoreFault} if the last reopening failed. */
  Resolver resolver();

  /** Rebuilds everything from what the store has on disk. */
  void reopen();
}
