package ere.app;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Items that are made in order, each time that they are asked for. Steps can be chained, and {@link
 * #ahead} gives those before it a thread of their own.
 */
@FunctionalInterface
public interface Flow<T> {
  void forEach(Consumer<T> action);

  default <U> Flow<U> map(Function<T, U> step) {
    return action -> forEach(item -> action.accept(step.apply(item)));
  }

  /** A batch ends with the item that makes it reach either limit. */
  default Flow<List<T>> inBatches(int mostItems, long mostWeight, ToLongFunction<T> weightOf) {
    return action -> {
      List<T> batch = new ArrayList<>();
      long[] weight = {0};
      forEach(
          item -> {
            batch.add(item);
            weight[0] += weightOf.applyAsLong(item);
            if (batch.size() == mostItems || weight[0] >= mostWeight) {
              action.accept(List.copyOf(batch));
              batch.clear();
              weight[0] = 0;
            }
          });
      if (!batch.isEmpty()) {
        action.accept(batch);
      }
    };
  }

  /**
   * Makes the items on another thread, at most two ahead of the one in use. A failure on either
   * side ends both and is thrown to the caller, by when the other thread has stopped.
   */
  default Flow<T> ahead() {
    return action -> new Handover<T>().run(this, action);
  }

  /** The same for many small items, which are handed over in batches of this weight. */
  default Flow<T> ahead(long mostWeight, ToLongFunction<T> weightOf) {
    Flow<List<T>> batches = inBatches(Integer.MAX_VALUE, mostWeight, weightOf).ahead();
    return action -> batches.forEach(batch -> batch.forEach(action));
  }
}
