package ere.adapter.wire;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import ere.domain.text.Utf8Builder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Writes one message. Its shape is fixed, so only its values go through Jackson, whose generator
 * would double the time.
 */
final class JsonMessage {
  private final Utf8Builder json = new Utf8Builder(512);

  /** Starts with the keys that every kind has. */
  JsonMessage(String type, String requestId, @Nullable Instant at) {
    syntax("{\"type\":\"").syntax(type).syntax("\",\"ere_request_id\":").text(requestId);
    if (at != null) {
      syntax(",\"timestamp\":\"").syntax(Timestamps.format(at)).syntax("\"");
    }
  }

  /** Our own keys and punctuation, in ASCII. Text from outside goes through {@link #text}. */
  JsonMessage syntax(String ours) {
    json.ascii(ours);
    return this;
  }

  JsonMessage text(String text) {
    json.ascii('"');
    if (needsNoEscape(text)) {
      json.ascii(text);
    } else {
      json.text(
          new String(JsonStringEncoder.getInstance().quoteAsString(Unicode.wellFormed(text))));
    }
    json.ascii('"');
    return this;
  }

  private static boolean needsNoEscape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        return false;
      }
    }
    return true;
  }

  JsonMessage triad(Triad triad) {
    return syntax("{\"source_id\":")
        .text(triad.sourceId())
        .syntax(",\"request_id\":")
        .text(triad.requestId())
        .syntax(",\"entity_type\":")
        .text(triad.entityType())
        .syntax("}");
  }

  JsonMessage id(MentionId id) {
    json.ascii('"').hex(id.first()).hex(id.second()).hex(id.third()).hex(id.fourth()).ascii('"');
    return this;
  }

  /** The shortest digits that read back exactly, the same on every Java version. */
  JsonMessage number(double number) {
    String digits = NumberOutput.toString(number, true);
    return Double.isFinite(number) ? syntax(digits) : text(digits);
  }

  byte[] end() {
    return json.ascii('}').toBytes();
  }
}
