package ere.cli;

import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Work on the database, which runs in the command's process or in the worker that holds the file.
 * It is a record that Jackson can write and read, listed in {@link StoreOperations}. It holds no
 * path: the command reads and writes the user's files.
 */
interface StoreOperation {
  /**
   * Throws {@link ere.domain.InvalidInputException} for a user's mistake.
   *
   * @param settings those of the process that it runs in
   * @param out buffered, and flushed afterwards; closing it does no harm
   */
  void run(Workspace workspace, Settings settings, OutputStream out) throws IOException;

  /** Whether a missing database is created, and a Python engine's taken over, for its sake. */
  default boolean createsDatabase() {
    return false;
  }
}
