package ere.adapter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import ere.domain.InvalidInputException;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The JSON settings and names that both sides of the protocol share. */
final class Json {
  static final String REQUEST = "EntityMentionResolutionRequest";
  static final String RESOLUTION = "EntityMentionResolutionResponse";
  static final String ERROR = "EREErrorResponse";

  static final int MAX_NESTING = 64;

  /** Keys are not pooled, so that no message leaves anything behind. Numbers stay text. */
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          // The shortest digits that read back exactly, the same on every Java version.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_NESTING)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  /** Writes the members of an object. */
  interface Members {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private Json() {}

  /** A message: the keys that every kind has, and then the rest. */
  static byte[] message(String type, String requestId, @Nullable Instant at, Members rest) {
    StringWriter text = new StringWriter(512);
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("type", type);
      writeText(json, "ere_request_id", requestId);
      if (at != null) {
        json.writeStringField("timestamp", Timestamps.format(at));
      }
      rest.writeTo(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  /** For text from outside, which may hold what UTF-8 cannot carry. */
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

  /** Gives the position alone, because Jackson's messages quote the text. */
  static InvalidInputException invalid(String what, JsonParser parser) {
    JsonLocation at = parser.currentLocation();
    return new InvalidInputException(
        "The %s is not valid JSON (line %d, column %d)."
            .formatted(what, at.getLineNr(), at.getColumnNr()));
  }
}
