package ere.adapter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import ere.domain.mention.Triad;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ids on a request, read without touching its content, which may be what killed a worker.
 *
 * @param triad null if the message breaks off before it, or has none
 */
public record RequestIds(String requestId, @Nullable Triad triad) {
  private static final List<String> TRIAD = List.of("source_id", "request_id", "entity_type");
  private static final Pattern WANTED =
      Pattern.compile(
          "/ere_request_id|/entity_mention/(identifiedBy|identifier)/("
              + String.join("|", TRIAD)
              + ")");

  public static RequestIds of(byte[] message) {
    Map<String, String> found = new HashMap<>();
    try (JsonParser parser = Json.FACTORY.createParser(new String(message, UTF_8))) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.START_ARRAY) {
          parser.skipChildren();
        } else if (token == JsonToken.VALUE_STRING
            && WANTED
                .matcher(JsonPointer.forPath(parser.getParsingContext(), false).toString())
                .matches()
            && parser.getTextLength() <= EnvelopeReader.MAX_ID_LENGTH) {
          found.put(parser.currentName(), parser.getText());
        }
      }
      return of(found);
    } catch (IOException brokenOff) {
      return of(found);
    }
  }

  private static RequestIds of(Map<String, String> found) {
    List<String> parts = TRIAD.stream().filter(found::containsKey).map(found::get).toList();
    return new RequestIds(
        found.getOrDefault("ere_request_id", "unknown"),
        parts.size() < TRIAD.size() ? null : new Triad(parts.get(0), parts.get(1), parts.get(2)));
  }
}
