package ere.adapter.rdf;

import ere.adapter.config.ConfigFile;
import ere.domain.InvalidInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An {@code rdf_mapping.yaml}: the class of each entity type, and the paths to its fields. */
public final class RdfMapping {
  private final Map<String, String> namespaces;
  private final List<TypeMapping> types;
  private final Map<String, TypeMapping> byNameOrClass = new HashMap<>();

  RdfMapping(Map<String, String> namespaces, List<TypeMapping> types) {
    this.namespaces = namespaces;
    this.types = types;
    for (TypeMapping type : types) {
      // A class that two types share names neither.
      if (types.stream().filter(other -> other.rdfClass().equals(type.rdfClass())).count() == 1) {
        byNameOrClass.put(type.rdfClass(), type);
      }
    }
    types.forEach(type -> byNameOrClass.put(type.name(), type));
  }

  public static RdfMapping bundled() {
    return read(ConfigFile.bundled("rdf_mapping.yaml"));
  }

  /** Reads a file, reporting all of its problems at once. */
  public static RdfMapping read(ConfigFile file) {
    return MappingYaml.read(file.parse());
  }

  /** In the file's order. */
  public List<String> typeNames() {
    return types.stream().map(TypeMapping::name).toList();
  }

  /** In the file's order, those mapped to null included. */
  public List<String> fields(String typeName) {
    return type(typeName).fields();
  }

  Map<String, String> namespaces() {
    return namespaces;
  }

  TypeMapping type(String nameOrClass) {
    TypeMapping type = byNameOrClass.get(nameOrClass);
    if (type == null) {
      throw new InvalidInputException(
          "The entity type is not in the RDF mapping, which has: "
              + String.join(", ", typeNames())
              + ".");
    }
    return type;
  }
}
