package ere.app.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes rows to a stream, which it leaves open. */
public interface TableWriter {
  void write(List<Cell> row) throws IOException;

  /** Completes the output, which is not to be used without this. */
  void finish() throws IOException;

  default void writeUnchecked(List<Cell> row) {
    try {
      write(row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
