package ere.app.review;

import ere.app.resolve.Resolver;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Lends a resolver for a moment at a time, so that long work holds no request up. */
public interface Turns {
  /** Does the work while no other thread uses the resolver. */
  void take(Consumer<Resolver> work);

  /** Works through the numbers below a count, in as many turns as that needs. */
  default void through(int count, BiConsumer<Resolver, Slices> work) {
    for (Slices slices = new Slices(count); slices.remain(); ) {
      take(resolver -> work.accept(resolver, slices));
    }
  }
}
