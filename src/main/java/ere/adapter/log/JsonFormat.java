package ere.adapter.log;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import ere.app.diagnostics.LogLine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;

/** JSON lines, in ASCII so that no reader finds a line break inside one. */
public final class JsonFormat implements LineFormat {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .rootValueSeparator("")
          .build();

  private final JsonGenerator json;
  private long lastMillis = -1;
  private String lastTime = "";

  public JsonFormat(OutputStream out) {
    try {
      json = JSON.createGenerator(new BufferedOutputStream(out, 1 << 16));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void write(long epochMillis, String level, String logger, Object message)
      throws IOException {
    if (epochMillis != lastMillis) {
      lastMillis = epochMillis;
      lastTime = Instant.ofEpochMilli(epochMillis).toString();
    }
    json.writeStartObject();
    json.writeStringField("time", lastTime);
    json.writeStringField("level", level);
    json.writeStringField("logger", logger);
    if (message instanceof LogLine line) {
      json.writeStringField("event", line.event());
      line.forEach(this::field);
    } else {
      json.writeStringField("message", message.toString());
    }
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void field(String key, Object value) {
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

  @Override
  public void flush() throws IOException {
    json.flush();
  }
}
