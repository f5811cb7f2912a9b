package ere.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.util.CachingDateFormatter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import ere.app.LogLine;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.Locale;

/** JSON lines, in ASCII so that no reader finds a line break inside one. */
final class JsonLayout implements LineLayout {
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final CachingDateFormatter time =
      new CachingDateFormatter("uuuu-MM-dd'T'HH:mm:ss.SSSX", ZoneOffset.UTC, Locale.ROOT);

  @Override
  public byte[] line(ILoggingEvent event) {
    StringWriter text = new StringWriter(768);
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("time", time.format(event.getTimeStamp()));
      json.writeStringField("level", LineAppender.levelName(event));
      json.writeStringField("logger", event.getLoggerName());
      LogLine line = LineAppender.fields(event);
      if (line == null) {
        json.writeStringField("message", event.getFormattedMessage());
      } else {
        json.writeStringField("event", line.event());
        line.forEach((key, value) -> field(json, key, value));
      }
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.append('\n').toString().getBytes(UTF_8);
  }

  private static void field(JsonGenerator json, String key, Object value) {
    try {
      json.writeFieldName(key);
      if (value instanceof LogLine.Millis
          || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
        json.writeNumber(value.toString());
      } else {
        json.writeString(value.toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
