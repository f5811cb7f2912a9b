package ere.adapter.config;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import ere.domain.InvalidInputException;
import ere.domain.text.Suggestions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * A place in a YAML file. A bad value is noted under its path and read as a harmless one, so that
 * one pass finds every problem.
 */
public final class YamlNode {
  private final JsonNode node;
  private final String source;
  private final String path;
  private final List<String> problems;

  private YamlNode(JsonNode node, String source, String path, List<String> problems) {
    this.node = node;
    this.source = source;
    this.path = path;
    this.problems = problems;
  }

  /** The root of a document, which problems call {@code source}. */
  public static YamlNode parse(String text, String source) {
    // A streaming parse starts several times faster than an ObjectMapper.
    try (JsonParser parser = new YAMLFactory().createParser(text)) {
      parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
      JsonNode root = parser.nextToken() == null ? MissingNode.getInstance() : tree(parser);
      return new YamlNode(root, source, "", new ArrayList<>());
    } catch (JsonProcessingException e) {
      throw new InvalidInputException(source + " is not valid YAML: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode tree(JsonParser parser) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        var object = nodes.objectNode();
        while (!parser.nextToken().isStructEnd()) {
          String key = parser.currentName();
          parser.nextToken();
          object.set(key, tree(parser));
        }
        yield object;
      }
      case START_ARRAY -> {
        var array = nodes.arrayNode();
        while (!parser.nextToken().isStructEnd()) {
          array.add(tree(parser));
        }
        yield array;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
      case VALUE_NULL -> nodes.nullNode();
      // Fields are looked up by name for each mention, and one object is quickly seen to be itself.
      default -> nodes.textNode(parser.getText().intern());
    };
  }

  public YamlNode get(String key) {
    return new YamlNode(node.path(key), source, path.isEmpty() ? key : path + "." + key, problems);
  }

  public boolean isAbsent() {
    return node.isMissingNode() || node.isNull();
  }

  public boolean isList() {
    return node.isArray();
  }

  public boolean isMapping() {
    return node.isObject();
  }

  public YamlNode required() {
    if (isAbsent()) {
      problem("is required");
    }
    return this;
  }

  /** The keys of a mapping; none when it is absent. */
  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    node.fieldNames().forEachRemaining(keys::add);
    expect(node.isObject(), "a mapping of keys to values");
    return keys;
  }

  /** Notes each other key, with the nearest allowed one. */
  public YamlNode allowing(String... allowed) {
    for (String key : keys()) {
      if (!List.of(allowed).contains(key)) {
        get(key).problem("is not a known key" + Suggestions.among(key, List.of(allowed)));
      }
    }
    return this;
  }

  /** The items of a list; none when it is absent. */
  public List<YamlNode> items() {
    if (!expect(node.isArray(), "a list")) {
      return List.of();
    }
    return IntStream.range(0, node.size())
        .mapToObj(i -> new YamlNode(node.get(i), source, path + "[" + i + "]", problems))
        .toList();
  }

  public String text(String ifAbsent) {
    return expect(node.isTextual(), "text") ? node.textValue() : ifAbsent;
  }

  /** Text that must be one of the choices. */
  public String oneOf(List<String> choices, String ifAbsent) {
    String text = text(ifAbsent);
    if (node.isTextual() && !choices.contains(text)) {
      problem("cannot be \"" + text + "\"" + Suggestions.among(text, choices));
    }
    return text;
  }

  public boolean flag(boolean ifAbsent) {
    return expect(node.isBoolean(), "true or false") ? node.booleanValue() : ifAbsent;
  }

  public double number(double ifAbsent, DoublePredicate valid, String expected) {
    boolean fits =
        node.isNumber() && Double.isFinite(node.doubleValue()) && valid.test(node.doubleValue());
    return expect(fits, expected) ? node.doubleValue() : ifAbsent;
  }

  public double probability(double ifAbsent) {
    return number(ifAbsent, p -> p > 0 && p <= 1, "a number above 0 and at most 1");
  }

  public int integer(int ifAbsent, int min, int max) {
    return (int)
        number(
            ifAbsent,
            n -> n == Math.rint(n) && n >= min && n <= max,
            "a whole number from %d to %d".formatted(min, max));
  }

  private boolean expect(boolean fits, String expected) {
    if (!fits && !isAbsent()) {
      problem("must be " + expected);
    }
    return fits;
  }

  public void problem(String text) {
    String problem = source + ": " + (path.isEmpty() ? "the document" : path) + " " + text;
    if (!problems.contains(problem)) {
      problems.add(problem);
    }
  }

  /** Throws with every problem noted anywhere in the document. */
  public void throwProblems() {
    if (!problems.isEmpty()) {
      throw new InvalidInputException(problems);
    }
  }
}
