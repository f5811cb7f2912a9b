package ere.adapter.log;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.util.CachingDateFormatter;
import ere.app.diagnostics.LogLine;
import ere.domain.text.OneLine;
import ere.domain.text.Utf8Builder;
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
    Utf8Builder text = new Utf8Builder(640).ascii(time.format(event.getTimeStamp()));
    text.ascii(' ').ascii(level).ascii(" ".repeat(9 - level.length()));
    text.text(event.getLoggerName()).ascii(' ');
    if (line == null) {
      text.text(OneLine.of(event.getFormattedMessage()));
    } else {
      line.appendTo(text);
    }
    return text.ascii('\n').toBytes();
  }
}
