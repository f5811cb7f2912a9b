package ere.adapter.duckdb;

import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;

/**
 * A condition that {@code mention} is one of some numbers. Unlike a join it is applied within the
 * scan, which then unpacks no other row's text.
 */
record MentionFilter(String condition, List<Object> parameters) {
  /** A list lets DuckDB skip the blocks that hold none of them, but is slow to prepare. */
  private static final int MOST_LISTED = 64;

  /**
   * @param mentions at least one
   */
  static MentionFilter of(SortedSet<Integer> mentions) {
    if (mentions.size() <= MOST_LISTED) {
      return new MentionFilter(
          mentions.stream()
              .map(String::valueOf)
              .collect(Collectors.joining(",", "mention IN (", ")")),
          List.of());
    }
    int first = mentions.first();
    int span = mentions.last() - first;
    byte[] bits = new byte[span / Byte.SIZE + 1];
    for (int mention : mentions) {
      bits[(mention - first) / Byte.SIZE] |= (byte) (0x80 >> (mention - first) % Byte.SIZE);
    }
    // DuckDB may test the bit before the range.
    return new MentionFilter(
        "mention BETWEEN %1$s AND %2$s AND get_bit(?::BLOB::BIT, least(greatest(mention - %1$s, 0), %3$s)) = 1"
            .formatted(first, mentions.last(), span),
        List.<Object>of(bits));
  }
}
