package ere.adapter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The JSON settings and names that both sides of the protocol share. */
final class Json {
  static final String REQUEST = "EntityMentionResolutionRequest";
  static final String RESOLUTION = "EntityMentionResolutionResponse";
  static final String ERROR = "EREErrorResponse";

  static final int MAX_NESTING = 64;

  /** Keys are not pooled, so that no message leaves anything behind. */
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
          .build();

  private Json() {}

  static StringBuilder appendString(StringBuilder json, String text) {
    JsonStringEncoder.getInstance().quoteAsString(Unicode.wellFormed(text), json.append('"'));
    return json.append('"');
  }

  static StringBuilder appendTriad(StringBuilder json, Triad triad) {
    appendString(json.append("{\"source_id\":"), triad.sourceId());
    appendString(json.append(",\"request_id\":"), triad.requestId());
    return appendString(json.append(",\"entity_type\":"), triad.entityType()).append('}');
  }

  /** Opens a message with the keys that every kind has. */
  static StringBuilder open(String type, String requestId, @Nullable Instant at) {
    StringBuilder json = new StringBuilder(512).append("{\"type\":\"").append(type);
    appendString(json.append("\",\"ere_request_id\":"), requestId);
    return at == null ? json : Timestamps.append(json.append(",\"timestamp\":\""), at).append('"');
  }

  static byte[] close(StringBuilder json) {
    return json.append('}').toString().getBytes(UTF_8);
  }
}
