package ere.app.table;

import java.util.List;

/** Writes rows in some format. */
public interface TableWriter extends AutoCloseable {
  void write(List<Cell> row);

  /** Completes the output, which is not to be used without this. */
  void finish();

  @Override
  void close();
}
