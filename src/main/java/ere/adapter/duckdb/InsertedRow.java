package ere.adapter.duckdb;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of one row to be written, in the order of its table's columns. */
final class InsertedRow {
  final List<@Nullable Object> values = new ArrayList<>(16);

  InsertedRow append(@Nullable Object value) {
    values.add(value);
    return this;
  }
}
