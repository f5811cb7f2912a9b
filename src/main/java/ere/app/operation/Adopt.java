package ere.app.operation;

import ere.domain.InvalidInputException;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts models in force for new mentions, all or none. Stored scores and clusters stay as they are.
 *
 * @param offered by entity type; null to go back to the configured weights
 * @param source what the history calls the models
 * @param type the only entity type to change, or null for all
 */
public record Adopt(
    @Nullable Map<String, Model> offered, String source, @Nullable String type, String author)
    implements Operation<Adopt.Adoption> {
  /** {@code changed} is false if these weights were in force already. */
  public record Adoption(String type, boolean changed) {}

  @Override
  public void run(Workspace workspace, Consumer<Adoption> results) {
    Map<String, Model> models = chosen(workspace.types());
    List<String> changed =
        workspace.withResolver(resolver -> resolver.adopt(models, author, "model=" + source));
    models.keySet().forEach(name -> results.accept(new Adoption(name, changed.contains(name))));
  }

  private Map<String, Model> chosen(List<EntityType> types) {
    String only = EntityType.named(type, types).name();
    Map<String, Model> models = new LinkedHashMap<>();
    if (offered == null) {
      types.forEach(each -> models.put(each.name(), each.startingModel()));
    } else {
      models.putAll(offered);
    }
    if (type != null) {
      models.keySet().retainAll(Set.of(only));
    }
    if (models.isEmpty()) {
      throw new InvalidInputException("The file has no model for " + only + ".");
    }
    return models;
  }
}
