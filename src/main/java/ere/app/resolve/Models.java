package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.ModelVersion.Origin;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The model in force for each entity type, and the occasions on which it changes. */
final class Models {
  private static final Logger LOG = LoggerFactory.getLogger(Models.class);

  private final List<ModelVersion> all;
  private final Ledger ledger;
  private final Resolver.Options options;

  Models(List<ModelVersion> stored, Ledger ledger, Resolver.Options options) {
    this.all = new ArrayList<>(stored);
    this.ledger = ledger;
    this.options = options;
  }

  ModelVersion current(String type) {
    return requireNonNull(latest(type), type);
  }

  /** Forgets the models of a transaction that was rolled back. */
  void undo(Changes changes) {
    all.removeAll(changes.models);
  }

  /** Gives each type a model that fits its comparisons. A frozen one is never dropped unasked. */
  void reconcile(Changes changes) {
    for (Population population : ledger.populations()) {
      EntityType type = population.type();
      ModelVersion stored = latest(type.name());
      Model configured = type.startingModel();
      if (stored == null) {
        useConfigured(type, Origin.CONFIGURED, "first start", changes);
      } else if (!stored.model().shape().equals(configured.shape())) {
        String both =
            "stored: %s; configured: %s".formatted(stored.model().shape(), configured.shape());
        if (!stored.origin().followsConfiguration() && !options.adoptSettings()) {
          throw new InvalidInputException(
              "The frozen model of %s does not fit the configured comparisons. %s. %s"
                  .formatted(type.name(), both, Resolver.Options.HOW_TO_ADOPT));
        }
        LOG.warn(
            "The comparisons of {} changed, so new mentions get the configured weights. {}",
            type.name(),
            both);
        useConfigured(type, Origin.CONFIGURED, "comparisons changed", changes);
      } else if (!stored.model().equals(configured) && stored.origin().followsConfiguration()) {
        useConfigured(type, stored.origin(), "weights changed", changes);
      }
    }
  }

  private void useConfigured(EntityType type, Origin origin, String why, Changes changes) {
    String message =
        "%s: use the configured weights for %s; probability_two_random_records_match=%s"
            .formatted(why, type.name(), type.startingModel().prior());
    add(
        type.name(),
        origin,
        type.startingModel(),
        new Changes.HistoryEntry(options.author(), message),
        changes);
  }

  /** Puts a model in force from the next mention on. */
  void add(String type, Origin origin, Model model, Changes.HistoryEntry why, Changes changes) {
    ModelVersion version =
        new ModelVersion(all.size(), type, origin, ledger.mentions.count(), model);
    all.add(version);
    changes.models.add(version);
    changes.history.add(why);
  }

  private @Nullable ModelVersion latest(String type) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).type().equals(type)) {
        return all.get(i);
      }
    }
    return null;
  }
}
