package ere.cli;

import ere.runtime.Settings;
import ere.runtime.Shutdown;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * What a command is given. Results go to {@code out}, which is not buffered; the rest to {@code
 * err}.
 */
record Invocation(
    Settings settings, InputStream in, PrintStream out, PrintStream err, Shutdown shutdown) {
  /** Runs an operation on the configured database, whoever holds it, and prints its output. */
  int onStore(StoreOperation operation) throws IOException {
    new StoreAccess(settings).run(operation, new StrictOutput(out));
    return 0;
  }
}
