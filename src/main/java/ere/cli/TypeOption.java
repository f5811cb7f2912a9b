package ere.cli;

import ere.domain.match.EntityType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The entity type that is asked for: a picocli mixin. */
final class TypeOption {
  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "The entity type (default: the first configured).")
  private @Nullable String name;

  Invocation applyTo(Invocation invocation) {
    return name == null ? invocation : invocation.with(invocation.settings().withBundledType(name));
  }

  EntityType in(Invocation invocation) {
    return EntityType.named(name, invocation.settings().types());
  }
}
