package ere.adapter.redis;

import com.fasterxml.jackson.core.JsonGenerator;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What every kind of message writes alike. */
final class JsonMessage {
  /** Writes the keys of one kind. */
  interface Body {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private JsonMessage() {}

  static byte[] of(String type, String requestId, @Nullable Instant at, Body body) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(512);
    try (JsonGenerator json = Json.FACTORY.createGenerator(bytes)) {
      json.writeStartObject();
      json.writeStringField("type", type);
      writeText(json, "ere_request_id", requestId);
      if (at != null) {
        json.writeStringField("timestamp", Timestamps.format(at));
      }
      body.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** For text from outside, in which a strict reader would refuse a broken surrogate. */
  static void writeText(JsonGenerator json, String key, String text) throws IOException {
    json.writeStringField(key, Unicode.wellFormed(text));
  }

  static void writeTriad(JsonGenerator json, String key, Triad triad) throws IOException {
    json.writeObjectFieldStart(key);
    writeText(json, "source_id", triad.sourceId());
    writeText(json, "request_id", triad.requestId());
    writeText(json, "entity_type", triad.entityType());
    json.writeEndObject();
  }
}
