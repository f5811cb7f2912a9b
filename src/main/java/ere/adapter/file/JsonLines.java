package ere.adapter.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.text.Unicode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. The columns are the keys of all of them, in order of appearance. */
final class JsonLines implements Table {
  static final JsonFactory JSON =
      JsonFactory.builder()
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private static final int MAX_KEYS = 2_000;

  private final Source source;
  private final Map<String, Integer> keys = new LinkedHashMap<>();

  JsonLines(Source source) {
    this.source = source;
    try (Lines lines = source.lines()) {
      for (String line; (line = lines.next()) != null; ) {
        if (keys.isEmpty() && line.strip().startsWith("[")) {
          throw notJsonLines();
        }
        object(line).orElse(Map.of()).keySet().forEach(key -> keys.putIfAbsent(key, keys.size()));
        if (keys.size() > MAX_KEYS) {
          throw new InvalidInputException(
              "%s has more than %d different keys.".formatted(source.name(), MAX_KEYS));
        }
      }
    }
    if (keys.isEmpty()) {
      throw notJsonLines();
    }
  }

  private InvalidInputException notJsonLines() {
    return new InvalidInputException(
        source.name()
            + " is not JSON Lines, which has one object on each line. An array can be converted with jq -c '.[]'. If it is not UTF-8 text, give --encoding.");
  }

  @Override
  public List<Column> columns() {
    return keys.keySet().stream().map(Column::text).toList();
  }

  @Override
  public Cursor<Row> rows() {
    Lines lines = source.lines();
    return new Cursor<>() {
      @Override
      public @Nullable Row next() {
        String line = lines.next();
        while (line != null && line.isBlank()) {
          line = lines.next();
        }
        return line == null ? null : row(lines.number(), line);
      }

      @Override
      public void close() {
        lines.close();
      }
    };
  }

  private Row row(long number, String line) {
    Optional<Map<String, Cell>> object = object(line);
    Map<String, Cell> byKey = object.orElse(Map.of());
    List<Cell> cells = new ArrayList<>(keys.size());
    keys.keySet().forEach(key -> cells.add(byKey.getOrDefault(key, Cell.ABSENT)));
    return new Row(
        number,
        cells,
        object.isEmpty() ? "it is not one JSON object with distinct keys" : null,
        null);
  }

  private static Optional<Map<String, Cell>> object(String line) {
    try (JsonParser parser = JSON.createParser(line)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        return Optional.empty();
      }
      Map<String, Cell> cells = new LinkedHashMap<>();
      for (String key; (key = parser.nextFieldName()) != null; ) {
        cells.put(key, cell(parser, line));
      }
      return parser.nextToken() == null ? Optional.of(cells) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Cell cell(JsonParser parser, String line) throws IOException {
    return switch (parser.nextToken()) {
      case VALUE_STRING -> Cell.of(Unicode.wellFormed(parser.getText()));
      case VALUE_NULL -> Cell.NULL;
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
        String text = parser.getText();
        yield Character.isDigit(text.charAt(text.length() - 1))
            ? new Cell(text, Cell.Kind.NUMBER)
            : Cell.NULL;
      }
      case START_ARRAY, START_OBJECT -> {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        int end = (int) parser.skipChildren().currentTokenLocation().getCharOffset() + 1;
        yield new Cell(line.substring(start, end), Cell.Kind.JSON);
      }
      default -> new Cell(parser.getText(), Cell.Kind.JSON);
    };
  }

  /** The values that a {@link Cell.Kind#JSON} cell gives a field: a null keeps a position. */
  static List<@Nullable String> values(Cell cell, String field) {
    List<@Nullable String> values = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(cell.text())) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.START_OBJECT) {
          throw new InvalidInputException(
              "its %s is an object, not text (--column %s= leaves the field out)"
                  .formatted(field, field));
        } else if (token.isScalarValue()) {
          values.add(parser.getValueAsString());
        }
      }
    } catch (IOException e) {
      throw new InvalidInputException("its %s is nested too deeply".formatted(field));
    }
    return values;
  }
}
