package ere.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.util.CachingDateFormatter;
import ere.app.LogLine;
import ere.domain.text.OneLine;
import java.time.ZoneId;
import java.util.Locale;

/** The Python engine's lines: {@code 2027-03-04T10:15:00 LEVEL logger message}, in local time. */
final class TextLayout implements LineLayout {
  private final CachingDateFormatter time =
      new CachingDateFormatter("uuuu-MM-dd'T'HH:mm:ss", ZoneId.systemDefault(), Locale.ROOT);

  @Override
  public byte[] line(ILoggingEvent event) {
    LogLine line = LineAppender.fields(event);
    String level = LineAppender.levelName(event);
    String start = time.format(event.getTimeStamp()) + " " + level + " ".repeat(9 - level.length());
    String message = line == null ? OneLine.of(event.getFormattedMessage()) : line.toString();
    return (start + event.getLoggerName() + " " + message + "\n").getBytes(UTF_8);
  }
}
