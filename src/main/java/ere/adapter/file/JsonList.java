package ere.adapter.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The list of objects in a JSON document: all of it, or one that an object wraps. Each is handed on
 * as a line of JSON Lines, with {@code {"supplier": {"name": ...}}} under the key {@code
 * supplier.name}. Its line is its number, since a whole document is often one line.
 */
final class JsonList {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Row.MAX_LENGTH).build())
          .build();
  private static final int MAX_LISTS = 20;

  private final Source source;

  /** The keys that lead to it, with dots between them. */
  private final String path;

  private JsonList(Source source, String path) {
    this.source = source;
    this.path = path;
  }

  /** Empty for JSON Lines. */
  static Optional<JsonList> find(Source source, @Nullable String wanted) {
    List<String> paths = new ArrayList<>();
    boolean namedAsLines = source.name().matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?");
    try (JsonParser parser = parser(source)) {
      if (parser.nextToken() == JsonToken.START_OBJECT && namedAsLines) {
        return Optional.empty();
      }
      for (String path; paths.size() <= MAX_LISTS && (path = nextList(parser)) != null; ) {
        paths.add(path);
        skipList(parser);
      }
      if (paths.size() <= MAX_LISTS && parser.nextToken() != null) {
        return Optional.empty();
      }
    } catch (IOException e) {
      if (paths.isEmpty() && e instanceof JsonProcessingException) {
        return Optional.empty();
      }
      throw refusal(source, e);
    }
    if (paths.isEmpty()) {
      return Optional.empty();
    } else if (wanted == null ? paths.size() > 1 : !paths.contains(wanted) && paths.size() > 1) {
      throw new InvalidInputException(
          OneLine.of(
              "%s holds several lists. Give --sheet one of: %s."
                  .formatted(
                      source.name(), StringUtils.abbreviate(String.join(", ", paths), 500))));
    }
    return Optional.of(
        new JsonList(source, paths.size() == 1 ? paths.get(0) : requireNonNull(wanted)));
  }

  private static JsonParser parser(Source source) throws IOException {
    PushbackReader text = new PushbackReader(source.text());
    int first = text.read();
    if (first >= 0 && first != '\ufeff') {
      text.unread(first);
    }
    return JSON.createParser(text);
  }

  /**
   * Goes to the first object of the next list, and returns its path. Null at the document's end.
   */
  private static @Nullable String nextList(JsonParser parser) throws IOException {
    while (!parser.getParsingContext().inRoot()) {
      if (parser.currentToken() != JsonToken.START_ARRAY) {
        parser.nextToken();
        continue;
      }
      String path = parser.getParsingContext().pathAsPointer().toString();
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        return StringUtils.stripStart(path, "/").replace('/', '.');
      }
      skipList(parser);
    }
    return null;
  }

  /** From the start of one of its items. */
  private static void skipList(JsonParser parser) throws IOException {
    while (parser.currentToken() != JsonToken.END_ARRAY) {
      parser.skipChildren().nextToken();
    }
  }

  private static InvalidInputException refusal(Source source, IOException cause) {
    if (cause instanceof StreamConstraintsException) {
      return new InvalidInputException(
          "%s has an object of more than %d characters, or one that is nested too deeply."
              .formatted(source.name(), Row.MAX_LENGTH));
    } else if (cause instanceof JsonProcessingException damage) {
      return new InvalidInputException(
          "%s is JSON that is damaged or cut short, on line %d."
              .formatted(source.name(), damage.getLocation().getLineNr()));
    }
    return source.unreadable(cause);
  }

  List<String> remarks() {
    return path.isEmpty()
        ? List.of()
        : List.of("The rows are those of the list \"%s\".".formatted(path));
  }

  Cursor<JsonLines.Entry> entries() {
    try {
      JsonParser parser = parser(source);
      parser.nextToken();
      while (!path.equals(requireNonNullElse(nextList(parser), path))) {
        skipList(parser);
      }
      return new Entries(parser);
    } catch (IOException e) {
      throw refusal(source, e);
    }
  }

  private final class Entries implements Cursor<JsonLines.Entry> {
    private final JsonParser parser;
    private final StringWriter line = new StringWriter();
    private long count;

    Entries(JsonParser parser) {
      this.parser = parser;
    }

    @Override
    public JsonLines.@Nullable Entry next() {
      if (!parser.hasCurrentToken() || parser.currentToken() == JsonToken.END_ARRAY) {
        return null;
      }
      line.getBuffer().setLength(0);
      try {
        try (JsonGenerator out = JSON.createGenerator(line)) {
          if (parser.currentToken() == JsonToken.START_OBJECT) {
            out.writeStartObject();
            copyMembers("", out);
            out.writeEndObject();
          } else {
            parser.skipChildren();
          }
        }
        parser.nextToken();
      } catch (IOException e) {
        throw refusal(source, e);
      }
      return new JsonLines.Entry(++count, line.toString());
    }

    private void copyMembers(String prefix, JsonGenerator out) throws IOException {
      for (String key; (key = parser.nextFieldName()) != null; ) {
        if (parser.nextToken() == JsonToken.START_OBJECT) {
          copyMembers(prefix + key + ".", out);
        } else {
          out.writeFieldName(prefix + key);
          copyValue(out);
        }
      }
    }

    /** Numbers keep their digits, which the library's own copy would not promise. */
    private void copyValue(JsonGenerator out) throws IOException {
      int depth = 0;
      do {
        JsonToken token = parser.currentToken();
        if (token.isNumeric()) {
          out.writeNumber(parser.getText());
        } else {
          out.copyCurrentEvent(parser);
        }
        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (line.getBuffer().length() > Row.MAX_LENGTH) {
          throw new StreamConstraintsException("An object is too long.");
        }
      } while (depth > 0 && parser.nextToken() != null);
    }

    @Override
    public void close() {
      try {
        parser.close();
      } catch (IOException e) {
        throw source.unreadable(e);
      }
    }
  }
}
