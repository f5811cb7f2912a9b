package ere.domain.match;

import ere.domain.InvalidInputException;
import ere.domain.text.Suggestions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a configured entity type by the name that a user gave. */
public final class EntityTypes {
  private EntityTypes() {}

  /** In any case. Without a name it is the first. */
  public static EntityType named(@Nullable String name, List<EntityType> types) {
    return types.stream()
        .filter(type -> name == null || type.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "--type %s is not configured%s"
                        .formatted(
                            name,
                            Suggestions.among(
                                String.valueOf(name),
                                types.stream().map(EntityType::name).toList()))));
  }
}
