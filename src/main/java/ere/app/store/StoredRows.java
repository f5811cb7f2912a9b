package ere.app.store;

import ere.domain.mention.Values;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what mentions hold, while commits go on. It knows nothing of clusters, and so is quick
 * enough for a single question. Erased mentions are left out, and the order is open.
 */
public interface StoredRows extends AutoCloseable {
  /** One that was taken over may have no ids. Very long ids are cut. */
  record Row(
      int mention,
      int schema,
      @Nullable String sourceId,
      @Nullable String requestId,
      Values values) {}

  void numbered(Collection<Integer> mentions, Consumer<Row> action);

  /**
   * The mentions from {@code first} to before {@code end} whose values may hold all these folded
   * words, and some that do not.
   */
  void perhapsHolding(List<String> words, int first, int end, Consumer<Row> action);

  @Override
  void close();
}
