package ere.adapter.rdf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Streams through content that is one JSON value. */
final class JsonContent {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  /** Starts at the value's first token and ends at its last. */
  interface Reading<T> {
    T from(JsonParser parser) throws IOException;
  }

  private JsonContent() {}

  static <T> T read(String content, SyntaxErrors errors, Reading<T> reading) {
    try (JsonParser parser = FACTORY.createParser(content)) {
      try {
        parser.nextToken();
        T result = reading.from(parser);
        if (parser.nextToken() != null) {
          throw at(parser, errors);
        }
        return result;
      } catch (IOException e) {
        throw at(parser, errors);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InvalidInputException at(JsonParser parser, SyntaxErrors errors) {
    JsonLocation location = parser.currentLocation();
    return errors.at(location.getLineNr(), location.getColumnNr());
  }
}
