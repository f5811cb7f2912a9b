package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import ere.adapter.redis.Envelope.Body;
import ere.domain.InvalidInputException;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a request against the schema in one streaming pass. Errors name the schema's keys only,
 * since anything else in a message may be content.
 */
final class EnvelopeReader {
  private static final int MAX_HINTS = 10_000;

  private static final String REQUEST_KEYS =
      "type, ere_request_id, timestamp, entity_mention, proposed_cluster_ids, excluded_cluster_ids";
  private static final String MENTION_KEYS =
      "identifiedBy, content, content_type, parsed_representation, context";
  private static final String TRIAD_KEYS = "source_id, request_id, entity_type";

  private final JsonParser parser;
  private String key = "";

  private EnvelopeReader(JsonParser parser) {
    this.parser = parser;
  }

  /** Throws {@link InvalidInputException} for anything but a request. */
  static Envelope read(byte[] message) {
    // Jackson's own decoder would guess at UTF-16 and let overlong forms through.
    CharBuffer text;
    try {
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(message));
    } catch (CharacterCodingException e) {
      throw new InvalidInputException("The message is not valid UTF-8.");
    }
    try (JsonParser parser = Json.FACTORY.createParser(text.array(), 0, text.limit())) {
      return new EnvelopeReader(parser).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Envelope document() {
    try {
      parser.nextToken();
      Envelope envelope = request();
      if (parser.nextToken() != null) {
        throw new InvalidInputException("The message holds more than one JSON value.");
      }
      return envelope;
    } catch (StreamConstraintsException e) {
      throw new InvalidInputException(
          "The message has more than %d levels of nesting.".formatted(Json.MAX_NESTING));
    } catch (IOException e) {
      throw Json.invalid("message", parser);
    }
  }

  private Envelope request() throws IOException {
    String type = null;
    String id = null;
    Instant sentAt = null;
    Body body = null;
    List<String> proposed = List.of();
    List<String> excluded = List.of();
    expect(JsonToken.START_OBJECT, "The message", "a JSON object");
    while (nextKey()) {
      switch (key) {
        case "type" -> type = requestType();
        case "ere_request_id" -> id = Unicode.wellFormed(text());
        case "timestamp" -> sentAt = timestamp();
        case "entity_mention" -> body = body();
        case "proposed_cluster_ids" -> proposed = clusterIds();
        case "excluded_cluster_ids" -> excluded = clusterIds();
        default -> unknownKey("The message", REQUEST_KEYS);
      }
    }
    required(type, "type");
    return new Envelope(
        required(id, "ere_request_id"),
        sentAt,
        required(body, "entity_mention"),
        new Hints(proposed, excluded));
  }

  private Body body() throws IOException {
    Triad triad = null;
    String content = null;
    String contentType = null;
    expect(JsonToken.START_OBJECT, key, "an object");
    while (nextKey()) {
      switch (key) {
        case "identifiedBy", "identifier" -> triad = triad(triad);
        case "content" -> content = text();
        case "content_type" -> contentType = text();
        case "parsed_representation", "context" -> skipText();
        default -> unknownKey("entity_mention", MENTION_KEYS);
      }
    }
    return new Body(
        required(triad, "entity_mention.identifiedBy"),
        required(content, "entity_mention.content"),
        required(contentType, "entity_mention.content_type"));
  }

  private @Nullable Triad triad(@Nullable Triad earlier) throws IOException {
    String sourceId = null;
    String requestId = null;
    String entityType = null;
    expect(JsonToken.START_OBJECT, key, "an object");
    while (nextKey()) {
      switch (key) {
        case "source_id" -> sourceId = triadPart();
        case "request_id" -> requestId = triadPart();
        case "entity_type" -> entityType = triadPart();
        default -> unknownKey("entity_mention.identifiedBy", TRIAD_KEYS);
      }
    }
    if (sourceId == null && requestId == null && entityType == null) {
      return earlier;
    }
    Triad triad =
        new Triad(
            required(sourceId, "entity_mention.identifiedBy.source_id"),
            required(requestId, "entity_mention.identifiedBy.request_id"),
            required(entityType, "entity_mention.identifiedBy.entity_type"));
    if (earlier != null && !earlier.equals(triad)) {
      throw new InvalidInputException("entity_mention has two different triads.");
    }
    return triad;
  }

  /** Moves to the next value that the schema judges: nulls and {@code @} keys are dropped. */
  private boolean nextKey() throws IOException {
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      key = parser.currentName();
      if (parser.nextToken() == JsonToken.VALUE_NULL || key.startsWith("@")) {
        parser.skipChildren();
      } else if (key.equals("object_description")) {
        skipText();
      } else {
        return true;
      }
    }
    return false;
  }

  /** {@code []} and <code>{}</code> count as absent. After any other, reading cannot go on. */
  private boolean skipIfEmpty() throws IOException {
    return parser.currentToken().isStructStart() && parser.nextToken().isStructEnd();
  }

  private void unknownKey(String object, String allowed) throws IOException {
    if (!skipIfEmpty()) {
      throw new InvalidInputException(
          object + " has an unknown key. It may have: " + allowed + ".");
    }
  }

  private String requestType() throws IOException {
    if (!text().equals(Json.REQUEST)) {
      throw new InvalidInputException("type must be " + Json.REQUEST + ".");
    }
    return Json.REQUEST;
  }

  private String text() throws IOException {
    expect(JsonToken.VALUE_STRING, key, "a string");
    return parser.getText();
  }

  private void skipText() throws IOException {
    if (!parser.hasToken(JsonToken.VALUE_STRING) && !skipIfEmpty()) {
      throw new InvalidInputException(key + " must be a string.");
    }
  }

  /** A broken surrogate has no UTF-8 bytes to derive an id from, and a repair would alias two. */
  private String triadPart() throws IOException {
    String part = text();
    if (!part.equals(Unicode.wellFormed(part))) {
      throw new InvalidInputException(key + " holds a broken surrogate pair.");
    }
    return part;
  }

  /** The schema's models also take a number, as Unix time. We do not measure its wait. */
  private @Nullable Instant timestamp() throws IOException {
    boolean isText = parser.hasToken(JsonToken.VALUE_STRING);
    if (parser.currentToken().isNumeric() || skipIfEmpty()) {
      return null;
    }
    Instant at = isText ? Timestamps.parse(parser.getText()) : null;
    if (at == null) {
      throw new InvalidInputException("timestamp must be in ISO 8601, as 2027-03-04T10:15:00Z.");
    }
    return at;
  }

  private List<String> clusterIds() throws IOException {
    if (!parser.hasToken(JsonToken.START_ARRAY)) {
      if (skipIfEmpty()) {
        return List.of();
      }
      throw new InvalidInputException(key + " must be an array of strings.");
    }
    List<String> ids = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      expect(JsonToken.VALUE_STRING, key, "an array of strings");
      if (ids.size() == MAX_HINTS) {
        throw new InvalidInputException(key + " has more than " + MAX_HINTS + " entries.");
      }
      // A malformed id is ignored anyway, and thousands of short ones would outweigh their message.
      ids.add(MentionId.parse(parser.getText()).isPresent() ? parser.getText() : "");
    }
    return List.copyOf(ids);
  }

  private void expect(JsonToken token, String what, String expected) {
    if (!parser.hasToken(token)) {
      throw new InvalidInputException(what + " must be " + expected + ".");
    }
  }

  private static <T> T required(@Nullable T value, String path) {
    if (value == null) {
      throw new InvalidInputException(path + " is required.");
    }
    return value;
  }
}
