package ere.runtime;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import java.io.OutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets Logback up in code, which is quicker than reading a file. */
public final class Logging implements AutoCloseable {
  private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();

  private Logging() {}

  /** Only the worker logs what goes well, unless a level is set. */
  public static Logging start(Variables variables, boolean serving, OutputStream out) {
    boolean json = variables.oneOf("ERE_LOG_FORMAT", "text", "text", "json").equals("json");
    Logging logging = new Logging();
    logging.configure(threshold(LogLevel.of(variables, serving)), new LineAppender(json, out));
    return logging;
  }

  private void configure(Level level, LineAppender appender) {
    close();
    appender.setContext(context);
    appender.start();
    context.getLogger("ere").addAppender(appender);
    context.getLogger("ere").setLevel(level);
    context.getLogger(LineAppender.CRITICAL).setLevel(Level.ERROR);
  }

  private static Level threshold(LogLevel level) {
    return switch (level) {
      case TRACE -> Level.TRACE;
      case DEBUG -> Level.DEBUG;
      case INFO -> Level.INFO;
      case WARN, WARNING -> Level.WARN;
      case ERROR -> Level.ERROR;
      case CRITICAL -> Level.OFF;
    };
  }

  /** Why the worker stops. Shown at every level. */
  public void critical(String message) {
    context.getLogger(LineAppender.CRITICAL).error("{}", message);
  }

  /** Libraries stay silent throughout, because their messages quote content. */
  @Override
  public void close() {
    context.reset();
    context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.OFF);
    java.util.logging.LogManager.getLogManager().reset();
  }
}
