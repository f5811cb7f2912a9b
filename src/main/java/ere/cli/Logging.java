package ere.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ere.adapter.log.JsonFormat;
import ere.adapter.log.LineAppender;
import ere.adapter.log.TextFormat;
import java.io.OutputStream;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets Logback up in code, which is quicker than reading a file. */
final class Logging implements AutoCloseable {
  private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();

  private Logging() {}

  /** Only the worker logs what goes well, unless a level is set. */
  static Logging start(Variables variables, boolean serving, OutputStream out) {
    String level =
        variables.text("ERE_LOG_LEVEL", variables.text("LOG_LEVEL", serving ? "INFO" : "WARNING"));
    boolean json = variables.oneOf("ERE_LOG_FORMAT", "text", "text", "json").equals("json");
    Logging logging = new Logging();
    logging.configure(
        level(level), new LineAppender(json ? new JsonFormat(out) : new TextFormat(out)));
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

  private static Level level(String name) {
    return switch (name.toUpperCase(Locale.ROOT)) {
      case "TRACE" -> Level.TRACE;
      case "DEBUG" -> Level.DEBUG;
      case "WARNING", "WARN" -> Level.WARN;
      case "ERROR" -> Level.ERROR;
      case "CRITICAL" -> Level.OFF;
      default -> Level.INFO;
    };
  }

  /** Why the worker stops. Shown at every level. */
  void critical(String message) {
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
