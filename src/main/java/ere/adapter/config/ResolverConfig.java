package ere.adapter.config;

import ere.domain.match.EntityType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A {@code resolver.yaml}. Its top level describes one entity type, and each section of {@code
 * entity_types} another.
 *
 * @param types the top level's type first
 * @param inMemory {@code duckdb.type}
 * @param databasePath {@code duckdb.path}, or empty
 */
public record ResolverConfig(List<EntityType> types, boolean inMemory, String databasePath) {
  public static ResolverConfig bundled() {
    return read(ConfigFile.bundled("resolver.yaml"), List.of());
  }

  /**
   * Reads a file, reporting all of its problems at once.
   *
   * @param mappedTypes those that have no section of their own get the top level's settings
   */
  public static ResolverConfig read(ConfigFile file, Collection<String> mappedTypes) {
    YamlNode root = file.parse();
    Map<String, YamlNode> sections = new LinkedHashMap<>();
    sections.put(
        root.get("entity_type").text("ORGANISATION"),
        allowing(root, "entity_type", "entity_types", "duckdb"));
    for (String name : root.get("entity_types").keys()) {
      YamlNode section = allowing(root.get("entity_types").get(name));
      if (sections.putIfAbsent(name, section) != null) {
        section.problem("is already described by the top level");
      }
    }
    mappedTypes.forEach(name -> sections.putIfAbsent(name, root));
    List<EntityType> types = new ArrayList<>();
    sections.forEach((name, section) -> types.add(EntityTypeYaml.read(name, section)));

    YamlNode duckdb = root.get("duckdb").allowing("type", "path");
    String storage = duckdb.get("type").oneOf(List.of("persistent", "in-memory"), "persistent");
    String path = duckdb.get("path").text("");
    root.throwProblems();
    return new ResolverConfig(List.copyOf(types), storage.equals("in-memory"), path);
  }

  private static YamlNode allowing(YamlNode section, String... more) {
    return section.allowing(
        Stream.concat(EntityTypeYaml.KEYS.stream(), Stream.of(more)).toArray(String[]::new));
  }
}
