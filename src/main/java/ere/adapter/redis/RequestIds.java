package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ids on a request, read without touching its content, which may be what killed a worker.
 *
 * @param triad null if the message breaks off before it, or has none
 */
record RequestIds(String requestId, @Nullable Triad triad) {
  private static final List<String> TRIAD = List.of("source_id", "request_id", "entity_type");

  /** Bad bytes are replaced, so that those in the content do not hide the ids. */
  public static RequestIds of(byte[] message) {
    return of(new String(message, UTF_8));
  }

  static RequestIds of(String message) {
    Map<String, String> found = new HashMap<>();
    try (JsonParser parser = Json.FACTORY.createParser(message)) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.VALUE_STRING && isId(parser.getParsingContext())) {
          found.putIfAbsent(parser.currentName(), Unicode.wellFormed(parser.getText()));
        }
      }
      return of(found);
    } catch (IOException brokenOff) {
      return of(found);
    }
  }

  private static boolean isId(JsonStreamContext at) {
    return switch (at.getNestingDepth()) {
      case 1 -> "ere_request_id".equals(at.getCurrentName());
      case 3 ->
          isUnder(at, TRIAD)
              && isUnder(at.getParent(), List.of("identifiedBy", "identifier"))
              && isUnder(at.getParent().getParent(), List.of("entity_mention"));
      default -> false;
    };
  }

  private static boolean isUnder(JsonStreamContext at, List<String> keys) {
    return at.inObject() && keys.contains(at.getCurrentName());
  }

  private static RequestIds of(Map<String, String> found) {
    List<String> parts = TRIAD.stream().filter(found::containsKey).map(found::get).toList();
    return new RequestIds(
        found.getOrDefault("ere_request_id", "unknown"),
        parts.size() < TRIAD.size() ? null : new Triad(parts.get(0), parts.get(1), parts.get(2)));
  }
}
