package ere.app.resolve;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lends a resolver for a moment at a time, so that long work holds no request up. */
public interface Turns {
  /** For a resolver that no other thread has. */
  static Turns alone(Resolver resolver) {
    return new Turns() {
      @Override
      public <T> T withResolver(Function<Resolver, T> work) {
        return work.apply(resolver);
      }
    };
  }

  /**
   * Uses the resolver while no other thread does. After a {@link ere.app.store.StoreFault} it is
   * lent to nobody until {@link #recover}.
   */
  <T> T withResolver(Function<Resolver, T> work);

  /** Rebuilds everything from what the store has on disk, unless that was done since the fault. */
  default void recover() {}

  /** The same as {@link #withResolver}, for work without a result. */
  default void take(Consumer<Resolver> work) {
    withResolver(
        resolver -> {
          work.accept(resolver);
          return resolver;
        });
  }

  /** Works through the numbers below a count, in as many turns as that needs. */
  default void through(int count, BiConsumer<Resolver, Slices> work) {
    for (Slices slices = new Slices(count); slices.remain(); ) {
      take(resolver -> work.accept(resolver, slices));
    }
  }
}
