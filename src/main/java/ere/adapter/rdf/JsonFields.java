package ere.adapter.rdf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import ere.domain.InvalidInputException;
import ere.domain.mention.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a plain JSON object of fields into the values that the same mention gives as RDF. */
final class JsonFields {
  private static final SyntaxErrors ERRORS = new SyntaxErrors("JSON");

  private JsonFields() {}

  static Values read(String content, TypeMapping type) {
    Map<String, List<@Nullable String>> given =
        JsonContent.read(content, ERRORS, parser -> fields(parser, type));
    ValueTable table = new ValueTable();
    for (FieldGroup group : type.groups()) {
      List<List<@Nullable String>> columns = new ArrayList<>();
      for (String field : group.fields()) {
        columns.add(given.getOrDefault(field, Collections.emptyList()));
      }
      table.addRows(columns);
      table.endGroup(group);
    }
    return table.build();
  }

  private static Map<String, List<@Nullable String>> fields(JsonParser parser, TypeMapping type)
      throws IOException {
    if (!parser.hasToken(JsonToken.START_OBJECT)) {
      throw new InvalidInputException("The content must be one JSON object of fields.");
    }
    Map<String, List<@Nullable String>> given = new HashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String field = parser.currentName();
      if (!type.fields().contains(field)) {
        throw unknown(field, type);
      }
      if (given.put(field, values(parser, field)) != null) {
        throw new InvalidInputException(
            "The field " + field + " is given twice. Put several values in an array.");
      }
    }
    return given;
  }

  /** Refused, since a misspelt field would pass as missing. The key itself may be content. */
  private static InvalidInputException unknown(String key, TypeMapping type) {
    return new InvalidInputException(
        key.startsWith("@")
            ? "The content looks like JSON-LD, whose content_type is application/ld+json."
            : "The content has a key that is not a field of %s. Its fields are: %s."
                .formatted(type.name(), String.join(", ", type.fields())));
  }

  private static List<@Nullable String> values(JsonParser parser, String field) throws IOException {
    List<@Nullable String> values = new ArrayList<>(1);
    if (parser.nextToken() != JsonToken.START_ARRAY) {
      values.add(value(parser, field));
      return values;
    }
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      values.add(value(parser, field));
      Limit.JSON_ARRAY.check(values.size());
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
