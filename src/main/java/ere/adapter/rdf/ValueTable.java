package ere.adapter.rdf;

import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects each group's rows, such as addresses, and lays them out in an order that depends on
 * their values alone: the fullest row first, then alphabetically. Equal rows count once.
 */
final class ValueTable {
  /** What a value costs beside its characters, so that many short ones are bounded too. */
  private static final int VALUE_OVERHEAD = 16;

  private final Values.Builder values = Values.builder();

  /** In order. */
  private final List<@Nullable String[]> rows = new ArrayList<>(2);

  private final Limit.Allowance compared;
  private final Limit.Allowance kept;

  ValueTable(int contentLength) {
    compared = Limit.EXPANDED_TEXT.allowance(contentLength);
    kept = Limit.EXTRACTED_TEXT.allowance(contentLength);
  }

  /**
   * Adds a row for each position in the longest column. A column with a single value holds for all
   * of them, as the one post code of an address whose town has two names.
   */
  void addRows(List<? extends List<? extends @Nullable String>> columns) {
    int height = 0;
    for (List<?> column : columns) {
      height = Math.max(height, column.size());
    }
    for (int position = 0; position < height; position++) {
      @Nullable String[] row = new String[columns.size()];
      long size = 0;
      for (int i = 0; i < row.length; i++) {
        List<? extends @Nullable String> column = columns.get(i);
        int at = column.size() == 1 ? 0 : position;
        String value = at < column.size() ? column.get(at) : null;
        size += value == null ? 0 : VALUE_OVERHEAD + value.length();
        row[i] = value;
      }
      compared.spend(size);
      // One row past the limit is enough for the builder to refuse them.
      if (size > 0 && rows.size() <= Values.MAX_PER_FIELD) {
        int found = Collections.binarySearch(rows, row, ValueTable::compare);
        if (found < 0) {
          rows.add(-found - 1, row);
          kept.spend(size);
        }
      }
    }
  }

  /** Gives the rows added since the last call to this group's fields. */
  void endGroup(FieldGroup group) {
    for (int i = 0; i < group.fields().size() && !rows.isEmpty(); i++) {
      @Nullable String[] column = new String[rows.size()];
      boolean filled = false;
      for (int position = 0; position < column.length; position++) {
        column[position] = rows.get(position)[i];
        filled |= column[position] != null;
      }
      if (filled) {
        values.putAll(group.fields().get(i), Arrays.asList(column));
      }
    }
    rows.clear();
  }

  Values build() {
    return values.build();
  }

  private static int compare(@Nullable String[] left, @Nullable String[] right) {
    int fuller = Integer.compare(gaps(left), gaps(right));
    return fuller != 0 ? fuller : Arrays.compare(left, right);
  }

  private static int gaps(@Nullable String[] row) {
    int gaps = 0;
    for (String value : row) {
      gaps += value == null ? 1 : 0;
    }
    return gaps;
  }
}
