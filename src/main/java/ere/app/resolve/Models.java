package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.ModelVersion.Origin;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.ExpectationMaximisation;
import ere.domain.match.Fit;
import ere.domain.match.Profile;
import ere.domain.match.Sanity;
import ere.domain.match.Sieve;
import ere.domain.mention.RegisterRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** The model in force for each entity type, and the occasions on which it changes. */
public final class Models {
  private static final Logger LOG = LoggerFactory.getLogger(Models.class);

  private final List<ModelVersion> all;
  private final Ledger ledger;
  private final StoreUser user;
  private final ModelFile file;
  private final ModelCopy copy;
  private final Map<String, Sieve> sieves = new ConcurrentHashMap<>();

  /** What the log will say once the open transaction is committed. */
  private final List<Runnable> announcements = new ArrayList<>();

  public Models(List<ModelVersion> stored, Ledger ledger, StoreUser user, ModelFile file) {
    this.all = new ArrayList<>(stored);
    this.ledger = ledger;
    this.user = user;
    this.file = file;
    this.copy = new ModelCopy(file, ledger.populations().iterator().next().type().name());
  }

  public ModelVersion current(String type) {
    return requireNonNull(latest(type), type);
  }

  /** For the links that the model in force keeps. Questions ask for it from several threads. */
  Sieve sieve(EntityType type) {
    Model model = current(type.name()).model();
    Sieve sieve = sieves.get(type.name());
    if (sieve == null || !sieve.isOf(model)) {
      sieve = new Sieve(type.matcher(), model, type.minLinkWeight());
      sieves.put(type.name(), sieve);
    }
    return sieve;
  }

  /** Forgets the models of a transaction that was rolled back. */
  public void undo(Changes changes) {
    all.removeAll(changes.models);
    announcements.clear();
  }

  /** After a commit, tells the log and the model file what changed. */
  public void publish() {
    announcements.forEach(Runnable::run);
    announcements.clear();
    copy.update(all);
  }

  /**
   * Gives each type a model that fits its comparisons. A frozen one is dropped unasked only by an
   * upgrade.
   */
  public void reconcile(Changes changes) {
    followConfiguration(changes);
    if (user.isVisitor()) {
      return;
    }
    Map<String, Model> offered = copy.unknownTo(all);
    for (Population population : ledger.populations()) {
      Model model = offered.get(population.type().name());
      if (model != null && current(population.type().name()).origin().followsConfiguration()) {
        adoptFound(population.type(), model, changes);
      }
      trainIfDue(population, changes);
    }
  }

  private void followConfiguration(Changes changes) {
    for (Population population : ledger.populations()) {
      EntityType type = population.type();
      ModelVersion stored = latest(type.name());
      Model configured = type.startingModel();
      if (stored == null) {
        useConfigured(type, Origin.CONFIGURED, "first start", changes);
      } else if (!stored.model().shape().equals(configured.shape())
          && (type.matcher().isUpgradeOf(stored.model())
              || ledger.schemas().wasOfOtherVersion(type.name()))) {
        upgrade(type, stored, changes);
      } else if (!stored.model().shape().equals(configured.shape())) {
        String both =
            "stored: %s; configured: %s".formatted(stored.model().shape(), configured.shape());
        if (user.isVisitor()) {
          throw new InvalidInputException(
              "The model of %s does not fit the configured comparisons. %s. %s"
                  .formatted(type.name(), both, StoreUser.HOW_TO_VISIT));
        }
        if (!stored.origin().followsConfiguration() && !user.mayDrop()) {
          throw new InvalidInputException(
              "The frozen model of %s does not fit the configured comparisons. %s. %s"
                  .formatted(type.name(), both, StoreUser.HOW_TO_ADOPT));
        }
        LOG.warn(
            "The comparisons of {} changed, so new mentions get the configured weights. {}",
            type.name(),
            both);
        useConfigured(type, Origin.CONFIGURED, "comparisons changed", changes);
      } else if (!stored.model().equals(configured)
          && stored.origin().followsConfiguration()
          && !user.isVisitor()) {
        useConfigured(type, stored.origin(), "weights changed", changes);
      }
    }
  }

  /** Nobody chose this change and no setting can undo it, so it needs nobody's leave. */
  private void upgrade(EntityType type, ModelVersion stored, Changes changes) {
    String why = "new version of ere has other levels";
    if (!stored.origin().followsConfiguration()) {
      Optional<Model> kept = stored.model().widenedTo(type.startingModel());
      if (kept.isPresent()) {
        String message =
            "%s: keep the weights of frozen model %d for %s"
                .formatted(why, stored.number(), type.name());
        add(type.name(), stored.origin(), kept.get(), user.author(), message, changes);
        return;
      }
      why += ", which frozen model %d does not fit".formatted(stored.number());
      announcements.add(
          () ->
              LOG.warn(
                  "The frozen model of {} was made for the levels of an earlier version, so new mentions get the default weights. Run ere train to fit new ones.",
                  type.name()));
    }
    useConfigured(
        type, stored.origin() == Origin.CONFIGURED ? Origin.CONFIGURED : Origin.KEPT, why, changes);
  }

  private void useConfigured(EntityType type, Origin origin, String why, Changes changes) {
    String message =
        "%s: use the configured weights for %s; probability_two_random_records_match=%s"
            .formatted(why, type.name(), type.startingModel().prior());
    add(type.name(), origin, type.startingModel(), user.author(), message, changes);
  }

  private void adoptFound(EntityType type, Model model, Changes changes) {
    String name = file.name();
    List<String> problems = Sanity.problems(model, type.startingModel(), type.matcher());
    if (problems.isEmpty()) {
      String message =
          "model file found: adopt its weights for %s; ERE_SPLINK_MODEL_PATH=%s"
              .formatted(type.name(), name);
      add(type.name(), Origin.ADOPTED, model, user.author(), message, changes);
      announcements.add(() -> LOG.info("Adopted the model of {} from {}", type.name(), name));
    } else {
      LOG.error(
          "The model file {} is left as it is, and {} gets the starting values: {}.",
          name,
          type.name(),
          String.join("; ", problems));
    }
  }

  public void adopt(
      EntityType entityType, Model model, String author, String setting, Changes changes) {
    String type = entityType.name();
    Model configured = entityType.startingModel();
    List<String> problems = Sanity.problems(model, configured, entityType.matcher());
    if (!problems.isEmpty()) {
      throw new InvalidInputException(
          "The model of %s was not adopted: %s.".formatted(type, String.join("; ", problems)));
    }
    Origin origin = model.equals(configured) ? Origin.KEPT : Origin.ADOPTED;
    if (current(type).origin() == Origin.CONFIGURED || !current(type).model().equals(model)) {
      String what = origin == Origin.KEPT ? "use the configured weights" : "adopt new weights";
      add(
          type,
          origin,
          model,
          author,
          "asked by an operator: %s for %s; %s".formatted(what, type, setting),
          changes);
      announcements.add(
          () -> LOG.info("New mentions of {} get the model that an operator chose", type));
    }
  }

  /** Trains once, when the type has enough mentions. Either result ends the matter. */
  public void trainIfDue(Population population, Changes changes) {
    EntityType type = population.type();
    if (type.trainAt() == 0
        || population.entries().mentionCount() < type.trainAt()
        || current(type.name()).origin() != Origin.CONFIGURED
        // A register's look-alikes are different entities, and would teach the opposite.
        || RegisterRow.isRegister(ledger.schemaOf(population.entries().mentionAt(0)).extractor())) {
      return;
    }
    Fit fit = attempt(population);
    boolean sane = fit.problems().isEmpty();
    String message =
        "enough mentions to train: %s weights for %s; auto_train_threshold=%d"
            .formatted(
                sane ? "freeze the trained" : "keep the configured", type.name(), type.trainAt());
    add(
        type.name(),
        sane ? Origin.TRAINED : Origin.KEPT,
        sane ? fit.model() : fit.start(),
        user.author(),
        message,
        changes);
    announcements.add(() -> announce(type.name(), fit));
  }

  /** A bug in training must not fail this mention, and then each later one. */
  private Fit attempt(Population population) {
    try {
      return fit(
          population.type(), sample(population, population.type().trainAt()), population.entries());
    } catch (StoreFault fault) {
      throw fault;
    } catch (RuntimeException bug) {
      Model start = population.type().startingModel();
      // Its message might quote a mention.
      return new Fit(start, start, 0, 0, List.of("it failed with " + bug.getClass().getName()));
    }
  }

  private static void announce(String type, Fit fit) {
    if (fit.problems().isEmpty()) {
      LOG.info(
          "Trained and froze the model of {} on {} mentions, of which {} match an earlier one",
          type,
          fit.mentions(),
          fit.matched());
    } else {
      // Starting values that the sample bears out are no cause for concern.
      LOG.atLevel(fit.mentions() > 0 && fit.model().equals(fit.start()) ? Level.INFO : Level.WARN)
          .log(
              "Training keeps the starting values of {}: {}.",
              type,
              String.join("; ", fit.problems()));
    }
  }

  private static Fit fit(EntityType type, List<Profile> sample, Rarity rarity) {
    return ExpectationMaximisation.fit(type.startingModel(), sample, type.matcher(), rarity);
  }

  /**
   * Copies what training on the type's first mentions needs, so that it can run without the
   * resolver's turn.
   */
  public Supplier<Fit> training(Population population) {
    EntityType type = population.type();
    List<Profile> sample = sample(population, ExpectationMaximisation.MAX_MENTIONS);
    Map<Long, Integer> counts = new HashMap<>();
    for (Profile profile : sample) {
      for (long term : type.matcher().terms(profile).counted()) {
        counts.put(term, population.entries().count(term));
      }
    }
    return () -> fit(type, sample, term -> counts.getOrDefault(term, 0));
  }

  private List<Profile> sample(Population population, int mentions) {
    DistinctProfiles entries = population.entries();
    int size =
        Math.min(Math.min(mentions, entries.mentionCount()), ExpectationMaximisation.MAX_MENTIONS);
    List<Profile> sample = new ArrayList<>(size);
    for (int position = 0; position < size; position++) {
      sample.add(ledger.profile(entries.mentionAt(position)));
    }
    return sample;
  }

  /** Puts a model in force from the next mention on. */
  private void add(
      String type, Origin origin, Model model, String author, String message, Changes changes) {
    ModelVersion version = new ModelVersion(all.size(), type, origin, ledger.mentionCount(), model);
    all.add(version);
    changes.models.add(version);
    changes.history.add(new Changes.HistoryEntry(author, message));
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
