package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ere.domain.InvalidInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** The parameters of an address and of a form. A body of JSON is the parameter "queries". */
final class Parameters {
  private static final int MAX_COUNT = 100;

  /** A tree takes many times the room of its text. This leaves 200 to each query of a batch. */
  private static final int MAX_JSON_TOKENS = 100_000;

  private static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  // Callers choose the keys, and Jackson would keep thousands of them for ever.
                  .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxTokenCount(MAX_JSON_TOKENS).build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final Map<String, String> values = new HashMap<>();

  Parameters(@Nullable String query, ByteBuffer body) {
    try {
      String text = UTF_8.newDecoder().decode(body).toString();
      boolean isJson = text.stripLeading().startsWith("{");
      if (isJson) {
        values.put("queries", text);
      }
      for (String form : List.of(Objects.toString(query, ""), isJson ? "" : text)) {
        UrlEncoded.decodeTo(form, values::putIfAbsent, UTF_8, MAX_COUNT);
      }
    } catch (CharacterCodingException | IllegalArgumentException | IllegalStateException e) {
      throw new InvalidInputException(
          "The parameters must be at most %d, in UTF-8 and URL-encoded.".formatted(MAX_COUNT));
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** Empty if it is not given. */
  String text(String name) {
    return values.getOrDefault(name, "");
  }

  /** 0 if it is not given. */
  int count(String name) {
    String digits = text(name);
    if (!digits.matches("\\d{0,9}")) {
      throw new InvalidInputException(
          "The %s must be a whole number, and not negative.".formatted(name));
    }
    return digits.isEmpty() ? 0 : Integer.parseInt(digits);
  }

  JsonNode json(String name) {
    try {
      return JSON.readTree(text(name));
    } catch (StreamConstraintsException e) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "\"%s\" has more than %d keys, values and brackets, or one that is too long or deep."
              .formatted(name, MAX_JSON_TOKENS));
    } catch (JsonProcessingException e) {
      throw new InvalidInputException(
          "\"%s\" is not valid JSON, or has a key twice.".formatted(name));
    }
  }
}
