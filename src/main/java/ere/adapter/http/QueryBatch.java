package ere.adapter.http;

import com.fasterxml.jackson.databind.JsonNode;
import ere.adapter.file.RegisterInput;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Reads a batch of reconciliation queries. */
final class QueryBatch {
  static final int MAX_QUERIES = 500;
  static final int MAX_CANDIDATES = 25;

  /** An unknown one is cut to this, since the nearest choice costs time for each letter. */
  static final int LONGEST_PROPERTY = 200;

  private static final int DEFAULT_CANDIDATES = 3;
  private static final int MAX_PROPERTIES = 100;

  /**
   * @param type null if only types that are not served were asked for
   */
  record Query(
      String key, @Nullable EntityType type, Map<String, List<String>> fields, int limit) {}

  private QueryBatch() {}

  static List<Query> read(JsonNode batch, EntityType usual, List<EntityType> types) {
    if (!batch.isObject()) {
      throw new InvalidInputException(
          "The queries must be a JSON object, such as {\"q0\": {\"query\": \"Heron Optics\"}}.");
    }
    if (batch.size() > MAX_QUERIES) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "A batch may have at most %d queries.".formatted(MAX_QUERIES));
    }
    return batch.properties().stream()
        .map(query -> query(query.getKey(), query.getValue(), usual, types))
        .toList();
  }

  private static Query query(String key, JsonNode query, EntityType usual, List<EntityType> types) {
    JsonNode text = query.path("query");
    JsonNode properties = query.path("properties");
    JsonNode limit = query.path("limit");
    require(
        isAbsent(text) ? !properties.isEmpty() : text.isValueNode(),
        "Each query must be an object with a \"query\" that is text, or with \"properties\".");
    require(
        isAbsent(properties) || (properties.isArray() && properties.size() <= MAX_PROPERTIES),
        "\"properties\" must be a list of at most " + MAX_PROPERTIES + ".");
    require(
        isAbsent(limit) || (limit.isNumber() && limit.asDouble() >= 0),
        "\"limit\" must be a number, and not negative.");
    EntityType type = type(query.path("type"), usual, types).orElse(null);
    EntityType readAs = type == null ? usual : type;
    Map<String, List<String>> fields = RegisterInput.named(text.asText(""), readAs);
    for (JsonNode property : properties) {
      require(
          property.path("pid").isTextual() && property.has("v"),
          "Each property must have a \"pid\" and a \"v\".");
      List<String> values = new ArrayList<>();
      oneOrMore(property.path("v")).forEach(value -> values.add(text(value)));
      String field = StringUtils.abbreviate(property.path("pid").asText(), LONGEST_PROPERTY);
      RegisterInput.add(fields, field, values, readAs);
    }
    // Some clients send 0 for no wish.
    int wanted = (int) limit.asDouble(0);
    return new Query(
        key, type, fields, wanted == 0 ? DEFAULT_CANDIDATES : Math.min(wanted, MAX_CANDIDATES));
  }

  /** Types never meet, so of several the first that is served is taken. */
  private static Optional<EntityType> type(
      JsonNode asked, EntityType usual, List<EntityType> types) {
    List<String> names = new ArrayList<>();
    oneOrMore(asked).forEach(name -> names.add(name.asText("")));
    names.removeIf(String::isEmpty);
    return names.isEmpty()
        ? Optional.of(usual)
        : names.stream()
            .flatMap(name -> types.stream().filter(type -> type.name().equalsIgnoreCase(name)))
            .findFirst();
  }

  /**
   * A cell that was itself reconciled comes as an entity, of which only the name means anything
   * here.
   */
  private static String text(JsonNode value) {
    require(!value.isArray(), "A property's \"v\" must be a value, or a list of values.");
    if (value.isObject()) {
      return value.path("name").asText(value.path("id").asText(""));
    }
    return value.isNumber() && value.canConvertToExactIntegral() && value.canConvertToLong()
        ? Long.toString(value.asLong())
        : value.asText("");
  }

  private static Iterable<JsonNode> oneOrMore(JsonNode node) {
    return node.isArray() ? node : List.of(node);
  }

  private static boolean isAbsent(JsonNode node) {
    return node.isMissingNode() || node.isNull();
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new InvalidInputException(rule);
    }
  }
}
