package ere.app.table;

import java.util.List;

/** Rows under a header, which can be read more than once. */
public interface Table {
  List<Column> columns();

  Cursor<Row> rows();

  /** What the user should know of how the file was read, such as what was passed over. */
  default List<String> remarks() {
    return List.of();
  }
}
