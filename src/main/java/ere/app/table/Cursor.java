package ere.app.table;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One pass over rows. */
public interface Cursor<T> extends AutoCloseable {
  /** Null after the last. */
  @Nullable T next();

  @Override
  void close();

  /** Closing the result closes this. */
  default <U> Cursor<U> map(Function<T, U> step) {
    Cursor<T> items = this;
    return new Cursor<>() {
      @Override
      public @Nullable U next() {
        T item = items.next();
        return item == null ? null : step.apply(item);
      }

      @Override
      public void close() {
        items.close();
      }
    };
  }
}
