package ere.adapter.log;

import java.io.Flushable;
import java.io.IOException;

/** Writes log events, one to a line, into a buffer. */
public interface LineFormat extends Flushable {
  /** The message is a {@link ere.app.diagnostics.LogLine} or any text. */
  void write(long epochMillis, String level, String logger, Object message) throws IOException;
}
