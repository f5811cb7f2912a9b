package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import ere.app.store.Store;
import ere.app.store.StoredSchema;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The settings under which mentions were stored, and how they fit today's. */
public final class StoredSchemas {
  private static final Logger LOG = LoggerFactory.getLogger(StoredSchemas.class);

  private final List<StoredSchema> all = new ArrayList<>();

  /** The types whose settings {@link #reconcile} found to be those of another version of ere. */
  private final Set<String> ofOtherVersion = new HashSet<>();

  boolean wasOfOtherVersion(String type) {
    return ofOtherVersion.contains(type);
  }

  public void catchUp(Store store) {
    store.schemas().stream().skip(all.size()).forEach(all::add);
  }

  public StoredSchema get(int number) {
    return all.get(number);
  }

  /** The number here of another ledger's schema. */
  public int borrow(StoredSchema schema) {
    if (!all.contains(schema)) {
      all.add(schema);
    }
    return all.indexOf(schema);
  }

  /** Forgets the shapes of a transaction that was rolled back. */
  public void undo(Changes changes) {
    all.removeAll(changes.schemas);
  }

  /** The number of the shape of a mention stored now. */
  public int numberFor(EntityType type, String extractor, Changes changes) {
    for (int i = all.size() - 1; i >= 0; i--) {
      StoredSchema shape = all.get(i);
      if (shape.type().equals(type.name())
          && shape.extractor().equals(extractor)
          && current(shape)) {
        return i;
      }
    }
    return add(type, extractor, changes);
  }

  /** Whether a shape has the fields and normaliser that its type was last opened with. */
  private boolean current(StoredSchema shape) {
    StoredSchema latest = requireNonNull(latest(shape.type()));
    return latest.fields().equals(shape.fields()) && latest.normaliser().equals(shape.normaliser());
  }

  /** The schemas whose mentions' stored profiles were made by another normaliser than today's. */
  Set<Integer> stale(List<EntityType> types, Store store) {
    Map<String, String> renewed = store.notes(ProfileRenewal.NOTE);
    Set<Integer> stale = new HashSet<>();
    for (EntityType type : types) {
      for (StoredSchema schema : all) {
        String normaliser =
            renewed.getOrDefault(ProfileRenewal.NOTE + type.name(), schema.normaliser());
        if (schema.type().equals(type.name()) && !normaliser.equals(type.matcher().definition())) {
          stale.add(schema.number());
        }
      }
    }
    return stale;
  }

  /** Records each type's settings where they are new, and refuses to drop a field unasked. */
  public void reconcile(List<EntityType> types, StoreUser user, Changes changes) {
    for (EntityType type : types) {
      StoredSchema stored = latest(type.name());
      String normaliser = type.matcher().definition();
      if (stored == null) {
        add(type, "", changes);
      } else if ((stored.fields().equals(type.fields())
              && stored.settings().equals(type.matcher().settings()))
          || isOfOtherVersion(stored, type)) {
        if (!stored.settings().equals(type.matcher().settings())) {
          ofOtherVersion.add(type.name());
        }
        if (!stored.normaliser().equals(normaliser)) {
          changes.history.add(
              new Changes.HistoryEntry(
                  user.author(), "new version of ere: normalise %s again".formatted(type.name())));
          add(type, "", changes);
        }
      } else {
        String both =
            "stored: fields %s, %s; configured: fields %s, %s"
                .formatted(
                    stored.fields(), stored.settings(), type.fields(), type.matcher().settings());
        if (user.isVisitor()) {
          throw new InvalidInputException(
              "The database was last used with other settings for %s. %s. %s"
                  .formatted(type.name(), both, StoreUser.HOW_TO_VISIT));
        }
        if (!type.fields().containsAll(stored.fields()) && !user.mayDrop()) {
          throw new InvalidInputException(
              "The configuration of %s lacks a stored field. %s. %s"
                  .formatted(type.name(), both, StoreUser.HOW_TO_ADOPT));
        }
        LOG.warn(
            "The settings of {} changed. Stored mentions keep their clusters, and are matched under the new settings. {}",
            type.name(),
            both);
        changes.history.add(
            new Changes.HistoryEntry(
                user.author(),
                "settings changed: normalise %s again; entity_fields=%s"
                    .formatted(type.name(), String.join(",", type.fields()))));
        add(type, "", changes);
      }
    }
    all.stream()
        .map(StoredSchema::type)
        .distinct()
        .filter(stored -> types.stream().noneMatch(type -> type.name().equals(stored)))
        .forEach(
            stored ->
                LOG.warn(
                    "The stored entity type {} is not configured. Its mentions are kept, and not matched.",
                    stored));
  }

  /**
   * Whether the shipped configuration has moved on. One who keeps a copy of the earlier can go
   * back, until a mention is stored under the later.
   */
  private boolean isOfOtherVersion(StoredSchema stored, EntityType type) {
    String settings = type.matcher().settings();
    if (ShippedSettings.isUpgrade(stored.settings(), settings)) {
      return type.fields().containsAll(stored.fields());
    }
    return ShippedSettings.isUpgrade(settings, stored.settings())
        && all.stream()
            .noneMatch(
                one -> one.settings().equals(stored.settings()) && !one.extractor().isEmpty());
  }

  private int add(EntityType type, String extractor, Changes changes) {
    StoredSchema shape =
        new StoredSchema(
            all.size(),
            type.name(),
            type.fields(),
            extractor,
            type.matcher().definition(),
            type.matcher().settings());
    all.add(shape);
    changes.schemas.add(shape);
    return shape.number();
  }

  private @Nullable StoredSchema latest(String type) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).type().equals(type)) {
        return all.get(i);
      }
    }
    return null;
  }
}
