package ere.app.resolve;

import java.util.function.Function;

/** A resolver that outlives the reopening of its store, shared by the threads that take turns. */
public interface Engine {
  /**
   * Uses the resolver while no other thread does. After a {@link ere.app.store.StoreFault} it is
   * lent to nobody until {@link #recover}.
   */
  <T> T withResolver(Function<Resolver, T> work);

  /** Rebuilds everything from what the store has on disk, unless that was done since the fault. */
  void recover();
}
