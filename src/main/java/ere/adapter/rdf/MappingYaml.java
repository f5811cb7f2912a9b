package ere.adapter.rdf;

import ere.adapter.config.YamlNode;
import ere.domain.text.Suggestions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads and checks the keys of {@code rdf_mapping.yaml}. */
final class MappingYaml {
  private final Map<String, String> namespaces = new TreeMap<>();

  private MappingYaml(YamlNode section) {
    for (String prefix : section.keys()) {
      YamlNode value = section.get(prefix).required();
      String iri = value.text("unknown:");
      if (!Iris.isAbsolute(iri) || !Iris.isWritable(iri)) {
        value.problem("must be an absolute IRI, without angle brackets");
      }
      namespaces.put(prefix, iri);
    }
  }

  static RdfMapping read(YamlNode root) {
    root.allowing("namespaces", "entity_types");
    MappingYaml yaml = new MappingYaml(root.get("namespaces").required());
    YamlNode section = root.get("entity_types").required();
    List<TypeMapping> types = new ArrayList<>();
    for (String name : section.keys()) {
      types.add(yaml.type(name, section.get(name)));
    }
    if (section.isMapping() && types.isEmpty()) {
      section.problem("must hold at least one entity type");
    }
    root.throwProblems();
    return new RdfMapping(yaml.namespaces, types);
  }

  private TypeMapping type(String name, YamlNode section) {
    section.allowing("rdf_type", "fields", "entity_label_field");
    YamlNode rdfType = section.get("rdf_type").required();
    String rdfClass = expand(rdfType.text(""), rdfType);
    YamlNode fields = section.get("fields").required();
    Map<String, List<List<String>>> paths = new LinkedHashMap<>();
    for (String field : fields.keys()) {
      paths.put(field, alternatives(fields.get(field)));
    }
    if (fields.isMapping() && paths.isEmpty()) {
      fields.problem("must hold at least one field");
    }
    // Only ERS shows labels. The key is accepted so that one file can serve both.
    section.get("entity_label_field").oneOf(fields.keys(), "");
    return TypeMapping.of(name, rdfClass, paths);
  }

  private List<List<String>> alternatives(YamlNode field) {
    if (field.isAbsent()) {
      return List.of();
    }
    List<YamlNode> items = field.isList() ? field.items() : List.of(field);
    return items.stream().map(this::path).distinct().toList();
  }

  private List<String> path(YamlNode item) {
    return Arrays.stream(item.required().text("").split("/", -1))
        .map(step -> expand(step.strip(), item))
        .toList();
  }

  private String expand(String name, YamlNode place) {
    int colon = name.indexOf(':');
    String local = name.substring(colon + 1);
    if (colon < 0 || local.isEmpty() || local.contains("/") || !Iris.isWritable(local)) {
      if (!place.isAbsent()) {
        place.problem("must be written with prefix:name, not \"" + name + "\"");
      }
      return name;
    }
    String prefix = name.substring(0, colon);
    String namespace = namespaces.get(prefix);
    if (namespace == null) {
      place.problem(
          "uses the unknown prefix \"%s\"%s"
              .formatted(prefix, Suggestions.among(prefix, List.copyOf(namespaces.keySet()))));
      return name;
    }
    return namespace + local;
  }
}
