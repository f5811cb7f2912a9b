package ere.runtime;

import ch.qos.logback.classic.spi.ILoggingEvent;

/** A format of the log. */
interface LineLayout {
  /** In UTF-8, with its line break. */
  byte[] line(ILoggingEvent event);
}
