package ere.adapter.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ere.app.match.Entities;
import ere.app.operation.DescribeType;
import ere.app.operation.DescribeType.TypeContents;
import ere.app.operation.FindEntities;
import ere.app.operation.Operations;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.text.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.http.HttpStatus;

/** The API's data extension. Its properties are the columns that {@code ere link} can take. */
final class DataExtension {
  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final int MAX_IDS = 500;
  private static final int MAX_CELLS = 50_000;

  private final Operations store;
  private final List<EntityType> types;

  DataExtension(Operations store, List<EntityType> types) {
    this.store = store;
    this.types = types;
  }

  /** A register's own columns, or else what any stored mention has. */
  static List<String> proposed(TypeContents contents) {
    return contents.headers().isEmpty() ? columns(contents).toList() : contents.headers();
  }

  private static Stream<String> columns(TypeContents contents) {
    return Stream.of(contents.headers(), contents.fields(), Entities.IDS).flatMap(List::stream);
  }

  /**
   * @param limit 0 for all
   */
  JsonNode propose(EntityType type, int limit) {
    ObjectNode proposal = JSON.objectNode().put("type", type.name());
    if (limit > 0) {
      proposal.put("limit", limit);
    }
    proposed(store.call(new DescribeType(type.name()))).stream()
        .limit(limit > 0 ? limit : Long.MAX_VALUE)
        .map(DataExtension::property)
        .forEach(proposal.putArray("properties")::add);
    return proposal;
  }

  /** Every value is text, so that a number keeps its leading zeros. */
  JsonNode extend(JsonNode query) {
    List<String> ids = texts(query.path("ids"), "");
    List<String> columns = texts(query.path("properties"), "/id");
    if (ids.size() > MAX_IDS || (long) ids.size() * columns.size() > MAX_CELLS) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "Ask for at most %d ids, and %d values in all.".formatted(MAX_IDS, MAX_CELLS));
    }
    requireKnown(columns);
    Map<String, Map<String, String>> valuesById = new HashMap<>();
    store.run(
        new FindEntities(ids, columns),
        found -> valuesById.put(found.id(), found.entity().values()));

    ObjectNode reply = JSON.objectNode();
    columns.stream().map(DataExtension::property).forEach(reply.putArray("meta")::add);
    ObjectNode rows = reply.putObject("rows");
    for (String id : ids) {
      Map<String, String> values = valuesById.getOrDefault(id, Map.of());
      ObjectNode row = rows.putObject(id);
      for (String column : columns) {
        // Never left out: OpenRefine would move the later values a column to the left.
        ArrayNode cell = row.putArray(column);
        if (values.containsKey(column)) {
          cell.addObject().put("str", values.get(column));
        }
      }
    }
    return reply;
  }

  /** The distinct texts at a JSON pointer in each item of a list. */
  private static List<String> texts(JsonNode list, String pointer) {
    if (!list.isArray() || !list.valueStream().allMatch(item -> item.at(pointer).isTextual())) {
      throw new InvalidInputException(
          "\"extend\" must be such as {\"ids\": [\"04410392\"], \"properties\": [{\"id\": \"Town\"}]}, with each id as text.");
    }
    return list.valueStream().map(item -> item.at(pointer).asText()).distinct().toList();
  }

  private void requireKnown(List<String> asked) {
    List<String> known =
        types.stream()
            .flatMap(type -> columns(store.call(new DescribeType(type.name()))))
            .distinct()
            .toList();
    for (String column : asked) {
      if (!known.contains(column)) {
        String shown = StringUtils.abbreviate(column, QueryBatch.LONGEST_PROPERTY);
        throw new InvalidInputException(
            "%s is not a column of the register%s"
                .formatted(shown, Suggestions.among(shown, known)));
      }
    }
  }

  /** OpenRefine writes a property's name into its page as markup. */
  private static ObjectNode property(String column) {
    return JSON.objectNode()
        .put("id", column)
        .put("name", column.replace('<', '‹').replace('>', '›'));
  }
}
