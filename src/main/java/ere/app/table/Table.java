package ere.app.table;

import java.util.List;
import java.util.Set;

/** Rows under a header, which can be read more than once. */
public interface Table {
  List<Column> columns();

  Cursor<Row> rows();

  /** The same, knowing that the numbers in these columns are codes and never added up. */
  default Table withCodesIn(Set<Integer> columns) {
    return this;
  }

  /** Whether what was taken for the header looks like a row of data. */
  default boolean lacksHeader() {
    return false;
  }

  /** What the user should know of how the file was read, such as what was passed over. */
  default List<String> remarks() {
    return List.of();
  }
}
