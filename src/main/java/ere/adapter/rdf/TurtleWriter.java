package ere.adapter.rdf;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import ere.adapter.rdf.FieldGroup.Branch;
import ere.adapter.rdf.FieldGroup.Leaf;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes values as the Turtle of a mention, through each field's first path. Thread-safe. */
public final class TurtleWriter {
  public static final String CONTENT_TYPE = "text/turtle";

  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z][\\w-]*");

  private final RdfMapping mapping;
  private final String prologue;
  private final Map<String, String> names = new ConcurrentHashMap<>();

  public TurtleWriter(RdfMapping mapping) {
    this.mapping = mapping;
    this.prologue =
        plainNamespaces()
            .map(entry -> "@prefix " + entry.getKey() + ": <" + entry.getValue() + "> .\n")
            .collect(Collectors.joining());
  }

  /** Whether they hold a field of the type that only JSON can give. */
  public boolean wouldLose(String typeName, Values values) {
    return mapping.type(typeName).groups().stream()
        .anyMatch(
            group -> group.branches().isEmpty() && !values.raw(group.fields().get(0)).isEmpty());
  }

  /** Fields that the type does not map are left out. */
  public String write(String typeName, Values values) {
    TypeMapping type = mapping.type(typeName);
    StringBuilder turtle =
        new StringBuilder(prologue).append("\n[] a ").append(name(type.rdfClass()));
    for (FieldGroup group : type.groups()) {
      int height = 0;
      for (String field : group.fields()) {
        height = Math.max(height, values.raw(field).size());
      }
      for (int position = 0; position < height; position++) {
        for (Branch branch : group.branches()) {
          String row = row(group, branch, values, position);
          if (!row.isEmpty()) {
            turtle.append(" ;\n  ").append(nested(branch.stem(), row));
          }
        }
      }
    }
    return turtle.append(" .\n").toString();
  }

  private String row(FieldGroup group, Branch branch, Values values, int position) {
    List<String> properties = new ArrayList<>();
    for (Leaf leaf : branch.leaves()) {
      List<@Nullable String> column = values.raw(group.fields().get(leaf.column()));
      String value = position < column.size() ? column.get(position) : null;
      if (leaf.preferred() && value != null) {
        int last = leaf.steps().size() - 1;
        String property = name(leaf.steps().get(last)) + " " + literal(value);
        properties.add(nested(leaf.steps().subList(0, last), property));
      }
    }
    return String.join(" ; ", properties);
  }

  private String nested(List<String> steps, String properties) {
    return steps.isEmpty()
        ? properties
        : name(steps.get(0)) + " [ " + nested(steps.subList(1, steps.size()), properties) + " ]";
  }

  /** Each escape of a JSON string is also one of Turtle's. */
  private static String literal(String value) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
  }

  private String name(String iri) {
    return names.computeIfAbsent(iri, this::abbreviate);
  }

  private String abbreviate(String iri) {
    return plainNamespaces()
        .filter(entry -> iri.startsWith(entry.getValue()))
        .filter(entry -> PLAIN_NAME.matcher(iri.substring(entry.getValue().length())).matches())
        .map(entry -> entry.getKey() + ":" + iri.substring(entry.getValue().length()))
        .findFirst()
        .orElse("<" + iri + ">");
  }

  private Stream<Map.Entry<String, String>> plainNamespaces() {
    return mapping.namespaces().entrySet().stream()
        .filter(entry -> PLAIN_NAME.matcher(entry.getKey()).matches());
  }
}
