package ere.app.resolve;

import ere.app.store.Shape;
import ere.app.store.Store;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps a passing command, run with other settings than the worker's, from recording them in the
 * store.
 */
public final class StoredSettings {
  private StoredSettings() {}

  /**
   * Throws unless a resolver with these types would leave the stored types' settings as they are.
   */
  public static void require(Store store, List<EntityType> types) {
    Map<String, Shape> latest = new HashMap<>();
    store.shapes().forEach(shape -> latest.put(shape.type(), shape));
    for (EntityType type : types) {
      Shape stored = latest.get(type.name());
      String normaliser = type.matcher().definition();
      if (stored != null
          && !(stored.fields().equals(type.fields()) && stored.normaliser().equals(normaliser))) {
        throw new InvalidInputException(
            "The database was last used with other settings for %s. stored: fields %s, %s; configured: fields %s, %s. Give this command the worker's RESOLVER_CONFIG_PATH, or start the worker once with the new settings."
                .formatted(
                    type.name(), stored.fields(), stored.normaliser(), type.fields(), normaliser));
      }
    }
  }
}
