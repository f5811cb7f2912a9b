package ere.adapter.log;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ere.app.diagnostics.LogLine;
import ere.app.queue.RequestLog;
import java.io.IOException;

/**
 * Holds a bite's lines back until its closing {@code ere.batch}, and writes anything else at once.
 * An exception passed to a logger is left out, since its message may quote content.
 */
public final class LineAppender extends AppenderBase<ILoggingEvent> {
  /** SLF4J has no level above ERROR, so this logger's events stand for it. */
  public static final String CRITICAL = "ere.entrypoints.app";

  private final LineFormat format;

  public LineAppender(LineFormat format) {
    this.format = format;
  }

  @Override
  protected void append(ILoggingEvent event) {
    Object[] arguments = event.getArgumentArray();
    LogLine line =
        arguments != null && arguments.length == 1 && arguments[0] instanceof LogLine only
            ? only
            : null;
    try {
      format.write(
          event.getTimeStamp(),
          levelName(event),
          event.getLoggerName(),
          line == null ? event.getFormattedMessage() : line);
      if (line == null
          || !event.getLoggerName().equals(RequestLog.LOGGER)
          || line.event().equals(RequestLog.END_OF_BITE)) {
        format.flush();
      }
    } catch (IOException e) {
      addError("The log cannot be written.", e);
    }
  }

  private static String levelName(ILoggingEvent event) {
    if (event.getLoggerName().equals(CRITICAL)) {
      return "CRITICAL";
    }
    return event.getLevel().equals(Level.WARN) ? "WARNING" : event.getLevel().toString();
  }
}
