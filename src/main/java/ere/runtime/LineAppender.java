package ere.runtime;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ere.app.LogLine;
import ere.app.queue.RequestLog;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a bite's lines back until its closing {@code ere.batch}, and writes anything else at once.
 * An exception passed to a logger is left out, since its message may quote content.
 */
public final class LineAppender extends AppenderBase<ILoggingEvent> {
  /** SLF4J has no level above ERROR, so this logger's events stand for it. */
  public static final String CRITICAL = "ere.entrypoints.app";

  private final LineLayout layout;
  private final OutputStream out;

  public LineAppender(boolean json, OutputStream out) {
    this.layout = json ? new JsonLayout() : new TextLayout();
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  @Override
  protected void append(ILoggingEvent event) {
    LogLine line = fields(event);
    try {
      out.write(layout.line(event));
      if (line == null
          || !event.getLoggerName().equals(RequestLog.LOGGER)
          || line.event().equals(RequestLog.END_OF_BITE)) {
        out.flush();
      }
    } catch (IOException e) {
      addError("The log cannot be written.", e);
    }
  }

  /** Null for an event that is plain text. */
  static @Nullable LogLine fields(ILoggingEvent event) {
    Object[] arguments = event.getArgumentArray();
    return arguments != null && arguments.length == 1 && arguments[0] instanceof LogLine only
        ? only
        : null;
  }

  static String levelName(ILoggingEvent event) {
    if (event.getLoggerName().equals(CRITICAL)) {
      return "CRITICAL";
    }
    return event.getLevel().equals(Level.WARN) ? "WARNING" : event.getLevel().toString();
  }
}
