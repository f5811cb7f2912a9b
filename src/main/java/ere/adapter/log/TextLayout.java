package ere.adapter.log;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.util.CachingDateFormatter;
import ere.app.diagnostics.LogLine;
import ere.domain.text.OneLine;
import java.time.ZoneId;
import java.util.Locale;

/** The Python engine's lines: {@code 2027-03-04T10:15:00 LEVEL logger message}, in local time. */
final class TextLayout extends LayoutBase<ILoggingEvent> {
  private final CachingDateFormatter time =
      new CachingDateFormatter("uuuu-MM-dd'T'HH:mm:ss", ZoneId.systemDefault(), Locale.ROOT);

  @Override
  public String doLayout(ILoggingEvent event) {
    LogLine line = LineAppender.fields(event);
    String level = LineAppender.levelName(event);
    return time.format(event.getTimeStamp())
        + " "
        + level
        + " ".repeat(9 - level.length())
        + event.getLoggerName()
        + " "
        + (line == null ? OneLine.of(event.getFormattedMessage()) : line.toString())
        + "\n";
  }
}
