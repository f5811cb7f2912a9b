package ere.app.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The most frequent items of a stream in bounded memory (Misra and Gries, 1982). A count is exact
 * until there are more items than counters, and then short by at most total / counters.
 */
public final class FrequentItems {
  public record Count(String item, long count) {}

  private final int counters;
  private final Map<String, Long> counts = new HashMap<>();
  private long shortfall;

  FrequentItems(int counters) {
    this.counters = counters;
  }

  void add(String item) {
    counts.merge(item, 1L, Long::sum);
    if (counts.size() > counters) {
      counts.replaceAll((kept, count) -> count - 1);
      counts.values().removeIf(count -> count == 0);
      shortfall++;
    }
  }

  /** The most by which a count is too low. */
  public long shortfall() {
    return shortfall;
  }

  /** Of those seen more than once. */
  public List<Count> top(int limit) {
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() > 1)
        .map(entry -> new Count(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingLong(Count::count).reversed().thenComparing(Count::item))
        .limit(limit)
        .toList();
  }
}
