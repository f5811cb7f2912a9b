package ere.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.app.review.Subject;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Countries;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a mention as a user writes it on the command line. */
final class Subjects {
  private static final String COUNTRY = "country_code";
  private static final String SOURCE = "source_id";
  private static final String REQUEST = "request_id";
  private static final String TYPE = "entity_type";
  private static final Pattern STARTS_WITH_FIELD = Pattern.compile("^\\s*\\w+=");
  private static final Pattern NEXT_FIELD = Pattern.compile(";(?=\\s*\\w+=)");

  private Subjects() {}

  /**
   * @param text an id, fields as JSON or as {@code a=1;b=2}, or the value of the type's first field
   * @param country for a typed mention that has none
   */
  static Subject parse(String text, EntityType type, @Nullable String country) {
    if (MentionId.parse(text).isPresent()) {
      return new Subject(text, Map.of());
    }
    Map<String, List<String>> fields = new LinkedHashMap<>();
    if (text.stripLeading().startsWith("{")) {
      readJson(text, fields);
    } else if (STARTS_WITH_FIELD.matcher(text).find()) {
      NEXT_FIELD
          .splitAsStream(text)
          .map(part -> part.split("=", 2))
          .forEach(part -> add(fields, part[0].strip(), part[1].strip()));
    } else {
      add(fields, type.fields().get(0), text);
    }
    if (fields.containsKey(SOURCE) || fields.containsKey(REQUEST)) {
      return new Subject(triad(fields, type).id().toString(), Map.of());
    }
    if (country != null) {
      fields.putIfAbsent(COUNTRY, List.of(country));
    }
    fields.computeIfPresent(
        COUNTRY, (field, names) -> names.stream().map(Countries::stored).toList());
    return new Subject(null, fields);
  }

  private static void readJson(String text, Map<String, List<String>> fields) {
    try {
      for (Map.Entry<String, JsonNode> field : new ObjectMapper().readTree(text).properties()) {
        for (JsonNode value :
            field.getValue().isArray() ? field.getValue() : List.of(field.getValue())) {
          if (value.isContainerNode()) {
            throw new InvalidInputException(field.getKey() + " must be text, or a list of texts.");
          }
          add(fields, field.getKey(), value.asText(""));
        }
      }
    } catch (JsonProcessingException e) {
      throw new InvalidInputException("A mention that starts with { must be a JSON object.");
    }
  }

  private static void add(Map<String, List<String>> fields, String field, String value) {
    fields.computeIfAbsent(field, unused -> new ArrayList<>()).add(value);
  }

  private static Triad triad(Map<String, List<String>> fields, EntityType type) {
    fields.putIfAbsent(TYPE, List.of(type.name()));
    if (!fields.keySet().equals(Set.of(SOURCE, REQUEST, TYPE))) {
      throw new InvalidInputException(
          "A stored mention is named by source_id and request_id, perhaps with entity_type, and nothing else.");
    }
    Function<String, String> value = field -> requireNonNull(fields.get(field)).get(0);
    return new Triad(value.apply(SOURCE), value.apply(REQUEST), value.apply(TYPE));
  }
}
