package ere.adapter.redis;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import ere.domain.InvalidInputException;
import ere.domain.mention.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads content that is a plain JSON object of fields. */
final class JsonFields {
  private JsonFields() {}

  static Map<String, List<@Nullable String>> read(String content, String type, List<String> known) {
    try (JsonParser parser = Json.FACTORY.createParser(content)) {
      try {
        Map<String, List<@Nullable String>> given = fields(parser, type, known);
        if (parser.nextToken() != null) {
          throw Json.invalid("content", parser);
        }
        return given;
      } catch (IOException e) {
        throw Json.invalid("content", parser);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, List<@Nullable String>> fields(
      JsonParser parser, String type, List<String> known) throws IOException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw new InvalidInputException("The content must be one JSON object of fields.");
    }
    Map<String, List<@Nullable String>> given = new HashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String field = parser.currentName();
      if (!known.contains(field)) {
        throw unknown(field, type, known);
      }
      if (given.put(field, values(parser, field)) != null) {
        throw new InvalidInputException(
            "The field " + field + " is given twice. Put several values in an array.");
      }
    }
    return given;
  }

  /** Refused, since a misspelt field would pass as missing. The key itself may be content. */
  private static InvalidInputException unknown(String key, String type, List<String> known) {
    return new InvalidInputException(
        key.startsWith("@")
            ? "The content looks like JSON-LD, whose content_type is application/ld+json."
            : "The content has a key that is not a field of %s. Its fields are: %s."
                .formatted(type, String.join(", ", known)));
  }

  private static List<@Nullable String> values(JsonParser parser, String field) throws IOException {
    List<@Nullable String> values = new ArrayList<>(1);
    if (parser.nextToken() != JsonToken.START_ARRAY) {
      values.add(value(parser, field));
      return values;
    }
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      values.add(value(parser, field));
      if (values.size() > Values.MAX_PER_FIELD) {
        throw new InvalidInputException(
            "The content has more than " + Values.MAX_PER_FIELD + " values in one field.");
      }
    }
    return values;
  }

  private static @Nullable String value(JsonParser parser, String field) throws IOException {
    if (parser.currentToken().isStructStart()) {
      throw new InvalidInputException(
          "The field " + field + " must be a string, a number, null or an array of those.");
    }
    return parser.hasToken(JsonToken.VALUE_NULL) ? null : parser.getText();
  }
}
