package ere.app;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists that are read while they are being made. */
public final class Lists {
  private Lists() {}

  /** A part of each item, which is only asked for when that part is. */
  public static <I extends @Nullable Object, T extends @Nullable Object> List<T> view(
      List<? extends I> items, Function<I, T> part) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return part.apply(items.get(index));
      }

      @Override
      public int size() {
        return items.size();
      }
    };
  }
}
