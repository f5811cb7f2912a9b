package ere.app.store;

import ere.domain.mention.Values;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads what mentions hold, while commits go on. It knows nothing of clusters, and so is quick
 * enough for a single question. Erased mentions are left out, and the order is open.
 */
public interface StoredRows extends AutoCloseable {
  /**
   * The ids are null unless asked for, and for a mention that was taken over. Long ones are cut.
   */
  record Row(int mention, @Nullable String sourceId, @Nullable String requestId, Values values) {}

  /** Each column adds a tenth of a millisecond to a look-up, so the ids are read only if wanted. */
  void numbered(SortedSet<Integer> mentions, boolean withIds, Consumer<Row> action);

  /**
   * The mentions of some schemas, from {@code first} to before {@code end}. Values of other fields
   * than these may be left out.
   */
  void between(
      int first, int end, List<Integer> schemas, List<String> fields, Consumer<Row> action);

  @Override
  void close();
}
