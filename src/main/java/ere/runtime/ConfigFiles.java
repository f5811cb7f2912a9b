package ere.runtime;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.adapter.rdf.RdfMapping;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.text.Suggestions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The resolver's configuration and the RDF mapping, read together. Neither loads an RDF parser. */
final class ConfigFiles {
  private static final String RESOLVER = "resolver.yaml";

  private final RdfMapping mapping;
  private final ConfigFile resolverFile;
  private final ResolverConfig resolver;
  private final List<EntityType> types;

  private ConfigFiles(RdfMapping mapping, ConfigFile resolverFile, ResolverConfig resolver) {
    this.mapping = mapping;
    this.resolverFile = resolverFile;
    this.resolver = resolver;
    List<EntityType> all = new ArrayList<>(resolver.types());
    for (String name : mapping.typeNames()) {
      if (named(all, name).isEmpty()) {
        all.add(undescribed(name));
      }
    }
    types = List.copyOf(all);
  }

  /** A null path stands for the bundled file. Reports the problems of both at once. */
  static ConfigFiles read(@Nullable Path resolverPath, @Nullable Path mappingPath) {
    List<String> problems = new ArrayList<>();
    RdfMapping mapping =
        attempt(
            "RDF_MAPPING_PATH",
            problems,
            () -> RdfMapping.read(file(mappingPath, "rdf_mapping.yaml")));
    ConfigFile file = attempt("RESOLVER_CONFIG_PATH", problems, () -> file(resolverPath, RESOLVER));
    ResolverConfig resolver =
        file == null
            ? null
            : attempt("RESOLVER_CONFIG_PATH", problems, () -> ResolverConfig.read(file, List.of()));
    if (mapping == null || file == null || resolver == null) {
      throw new InvalidInputException(problems);
    }
    return new ConfigFiles(mapping, file, resolver);
  }

  private static ConfigFile file(@Nullable Path path, String bundled) {
    return path == null ? ConfigFile.bundled(bundled) : ConfigFile.read(path);
  }

  private static <T> @Nullable T attempt(
      String variable, List<String> problems, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (InvalidInputException e) {
      String.valueOf(e.getMessage()).lines().forEach(line -> problems.add(variable + ": " + line));
      return null;
    }
  }

  /**
   * A mapped type without a section gets the top level's settings, as in the Python engine. Where
   * those do not fit its fields, as an organisation's do not fit a procedure, bundled ones serve.
   */
  private EntityType undescribed(String name) {
    boolean fits = mapping.fields(name).containsAll(resolver.types().get(0).fields());
    return named(fits ? List.of() : ResolverConfig.bundled().types(), name)
        .or(() -> named(ResolverConfig.read(resolverFile, List.of(name)).types(), name))
        .orElseThrow();
  }

  private static Optional<EntityType> named(List<EntityType> types, String name) {
    return types.stream().filter(type -> type.name().equals(name)).findFirst();
  }

  ConfigFiles withBundledType(String name) {
    if (!name.equalsIgnoreCase("PERSON")
        || types.stream().anyMatch(type -> type.name().equalsIgnoreCase(name))) {
      return this;
    }
    List<EntityType> all = new ArrayList<>(resolver.types());
    all.addAll(ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types());
    return new ConfigFiles(
        mapping,
        resolverFile,
        new ResolverConfig(all, resolver.inMemory(), resolver.databasePath()));
  }

  ResolverConfig resolver() {
    return resolver;
  }

  List<EntityType> types() {
    return types;
  }

  /**
   * The bundled configuration has optional fields; in a user's, one that nothing fills is a slip.
   */
  RdfMapping checkedMapping() {
    if (resolverFile.text().equals(ConfigFile.bundled(RESOLVER).text())) {
      return mapping;
    }
    List<String> mapped =
        mapping.typeNames().stream()
            .flatMap(name -> mapping.fields(name).stream())
            .distinct()
            .toList();
    List<String> problems = new ArrayList<>();
    for (EntityType type : resolver.types()) {
      // A further section that the mapping does not know gets no requests.
      if (type.equals(resolver.types().get(0)) || mapping.typeNames().contains(type.name())) {
        type.fields().stream()
            .filter(field -> !mapped.contains(field))
            .forEach(
                field ->
                    problems.add(
                        "RESOLVER_CONFIG_PATH: %s: entity_fields has \"%s\", which no type in the RDF mapping has%s"
                            .formatted(
                                resolverFile.name(), field, Suggestions.among(field, mapped))));
      }
    }
    if (!problems.isEmpty()) {
      throw new InvalidInputException(problems);
    }
    return mapping;
  }
}
