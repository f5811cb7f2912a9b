package ere.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Map;

/** Captures the log. */
public final class Logs {
  private Logs() {}

  /** What the worker's log shows of some work. */
  public static String logged(String level, Runnable work) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Logging logging = Logging.start(new Variables(Map.of("ERE_LOG_LEVEL", level)), true, log);
    try (logging) {
      work.run();
    }
    return log.toString(UTF_8);
  }
}
