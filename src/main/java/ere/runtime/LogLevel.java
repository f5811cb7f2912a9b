package ere.runtime;

import java.util.stream.Stream;

/** What {@code ERE_LOG_LEVEL} may be. */
enum LogLevel {
  TRACE,
  DEBUG,
  INFO,
  WARN,
  WARNING,
  ERROR,
  CRITICAL;

  /** An unknown name means INFO, as in the Python engine. */
  static LogLevel of(Variables variables, boolean serving) {
    String name =
        variables.peek("ERE_LOG_LEVEL", variables.peek("LOG_LEVEL", serving ? "INFO" : "WARNING"));
    return Stream.of(values())
        .filter(level -> level.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(INFO);
  }
}
