package ere.app.table;

import org.jspecify.annotations.Nullable;

/** One pass over rows. */
public interface Cursor<T> extends AutoCloseable {
  /** Null after the last. */
  @Nullable T next();

  @Override
  void close();
}
