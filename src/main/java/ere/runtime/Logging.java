package ere.runtime;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets Logback up in code, which is quicker than reading a file. */
public final class Logging implements AutoCloseable {
  private static final Map<String, Level> LEVELS =
      Map.of(
          "TRACE",
          Level.TRACE,
          "DEBUG",
          Level.DEBUG,
          "INFO",
          Level.INFO,
          "WARN",
          Level.WARN,
          "WARNING",
          Level.WARN,
          "ERROR",
          Level.ERROR,
          "CRITICAL",
          Level.OFF);

  private final LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();

  private Logging() {}

  /** Only the worker logs what goes well, unless a level is set. */
  public static Logging start(Variables variables, boolean serving, OutputStream out) {
    boolean json = variables.oneOf("ERE_LOG_FORMAT", "text", "text", "json").equals("json");
    Logging logging = new Logging();
    logging.configure(
        requireNonNull(LEVELS.get(levelName(variables, serving))), new LineAppender(json, out));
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

  /** An unknown name means INFO, as in the Python engine. */
  static String levelName(Variables variables, boolean serving) {
    String name =
        variables
            .peek("ERE_LOG_LEVEL", variables.peek("LOG_LEVEL", serving ? "INFO" : "WARNING"))
            .toUpperCase(Locale.ROOT);
    return LEVELS.containsKey(name) ? name : "INFO";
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
