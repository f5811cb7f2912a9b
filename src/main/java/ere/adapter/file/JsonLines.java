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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * JSON objects, one a line or in a {@link JsonList}. The columns are the keys of all of them, in
 * order of appearance.
 */
final class JsonLines implements Table {
  static final JsonFactory JSON =
      JsonFactory.builder()
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private static final int MAX_KEYS = 2_000;

  /** An object as it is written, and what messages call its line. */
  record Entry(long line, String text) {}

  private final Supplier<Cursor<Entry>> entries;
  private final List<String> remarks;
  private final Map<String, Integer> keys = new LinkedHashMap<>();

  /**
   * @param list the one that the user named, if the file is an object that holds several
   */
  static Table open(Source source, @Nullable String list) {
    return JsonList.find(source, list)
        .map(found -> new JsonLines(source.name(), found::entries, found.remarks()))
        .orElseGet(() -> new JsonLines(source.name(), () -> entries(source.lines()), List.of()));
  }

  private JsonLines(String file, Supplier<Cursor<Entry>> entries, List<String> remarks) {
    this.entries = entries;
    this.remarks = remarks;
    try (Cursor<Entry> all = entries.get()) {
      for (Entry entry; (entry = all.next()) != null; ) {
        object(entry.text())
            .orElse(Map.of())
            .keySet()
            .forEach(key -> keys.putIfAbsent(key, keys.size()));
        if (keys.size() > MAX_KEYS) {
          throw new InvalidInputException(
              "%s has more than %d different keys.".formatted(file, MAX_KEYS));
        }
      }
    }
    if (keys.isEmpty()) {
      throw new InvalidInputException(
          file
              + " holds no list of JSON objects, nor one object on each line. If it is not UTF-8 text, give --encoding.");
    }
  }

  private static Cursor<Entry> entries(Lines lines) {
    return new Cursor<>() {
      @Override
      public @Nullable Entry next() {
        String line = lines.next();
        while (line != null && line.isBlank()) {
          line = lines.next();
        }
        return line == null ? null : new Entry(lines.number(), line);
      }

      @Override
      public void close() {
        lines.close();
      }
    };
  }

  @Override
  public List<String> remarks() {
    return remarks;
  }

  @Override
  public List<Column> columns() {
    return keys.keySet().stream().map(Column::text).toList();
  }

  @Override
  public Cursor<Row> rows() {
    return entries.get().map(entry -> row(entry.line(), entry.text()));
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
