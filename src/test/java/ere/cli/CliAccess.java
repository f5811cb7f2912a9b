package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.runtime.Logging;
import ere.runtime.Settings;
import ere.runtime.Variables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;

/** Lets scenarios use parts of the program that it does not make public. */
public final class CliAccess {
  private CliAccess() {}

  /** What the worker's log shows of some work. */
  public static String logged(String level, Runnable work) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Logging logging = Logging.start(new Variables(Map.of("ERE_LOG_LEVEL", level)), true, log);
    try (logging) {
      work.run();
    }
    return log.toString(UTF_8);
  }

  /** {@code ere history}, giving up at once on a database that is held. */
  public static void impatientHistory(Map<String, String> environment) throws IOException {
    new StoreAccess(Settings.of(environment), Duration.ZERO)
        .run(new HistoryCommand.Listing(), OutputStream.nullOutputStream());
  }
}
