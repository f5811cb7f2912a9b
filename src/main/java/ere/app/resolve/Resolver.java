package ere.app.resolve;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.Store;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placements;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.Fit;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Places mentions in clusters. Placements depend only on the order of mentions, the configuration
 * and the model: never on how they are cut into transactions, on restarts or on the clock.
 *
 * <p>One thread at a time, except for {@link #prepare}.
 */
public final class Resolver {

  final Store store;

  final Ledger ledger;
  final Models models;
  final Linker linker;

  /**
   * Brings the ledger up to date with the store, and the store with the configuration. Closes
   * neither.
   */
  public Resolver(Ledger ledger, Store store, StoreUser user, ModelFile modelFile) {
    this.store = store;
    this.ledger = ledger;
    models = new Models(store.models(), ledger, user, modelFile);
    linker = new Linker(ledger);

    Changes changes = new Changes();
    ledger.schemas().catchUp(store);
    ledger.schemas().reconcile(ledger.types(), user, changes);
    ledger.catchUp(store);
    models.reconcile(changes);
    store.commit(changes);
    ProfileRenewal.run(ledger, store);
    if (!user.isVisitor()) {
      models.publish();
    }
  }

  public Submission prepare(Mention mention, Hints hints) {
    return new Submission(ledger.population(mention.type()).type(), mention, hints);
  }

  /**
   * Starts a transaction.
   *
   * @param upcoming what it is likely to resolve, in order, with null for what it will pass over.
   *     Each is read shortly before its turn, so the list may still be in the making.
   */
  public Transaction begin(List<? extends @Nullable Submission> upcoming) {
    return new Transaction(this, upcoming);
  }

  /** Resolves and commits, in as few transactions as memory allows. */
  public List<Outcome> resolve(List<Submission> submissions) {
    List<Outcome> outcomes = new ArrayList<>(submissions.size());
    while (outcomes.size() < submissions.size()) {
      List<Submission> rest = submissions.subList(outcomes.size(), submissions.size());
      try (Transaction transaction = begin(rest)) {
        for (int i = 0; i < rest.size() && !transaction.isFull(); i++) {
          outcomes.add(transaction.resolve(rest.get(i)));
        }
        transaction.commit();
      }
    }
    return outcomes;
  }

  public List<EntityType> types() {
    return ledger.types();
  }

  /** Refuses a name that is not configured. */
  public EntityType type(String name) {
    return types().stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InvalidInputException("The entity type %s is not configured.".formatted(name)));
  }

  public ModelVersion model(String type) {
    return models.current(type);
  }

  /**
   * A training on the store's first mentions of a type, from the configured weights. Any thread can
   * run it, and it changes nothing.
   */
  public Supplier<Fit> training(String type) {
    return models.training(ledger.population(type(type).name()));
  }

  /**
   * Puts models in force for new mentions, all or none.
   *
   * @param byType a model equal to the configured one goes on to follow the configuration
   * @param setting for the history, where they came from
   * @return the types whose model changed
   */
  public List<String> adopt(Map<String, Model> byType, String author, String setting) {
    try (Transaction transaction = begin(List.of())) {
      byType.forEach(
          (name, model) -> models.adopt(type(name), model, author, setting, transaction.changes()));
      transaction.commit();
      return transaction.changes().models.stream().map(ModelVersion::type).toList();
    }
  }

  public Rarity rarity(String type) {
    return ledger.population(type).entries();
  }

  /** The number of the stored mention with this id. */
  public OptionalInt find(MentionId id) {
    int mention = ledger.find(id);
    return mention < 0 ? OptionalInt.empty() : OptionalInt.of(mention);
  }

  /** A stored mention's answer as it stands now. */
  public List<Candidate> answer(int mention) {
    return ledger.candidates(ledger.placement(mention));
  }

  /** The answer that a decision gave, unless its cluster's founder has been erased since. */
  public Optional<List<Candidate>> answer(Placement decided) {
    return ledger.isErased(decided.founder())
        ? Optional.empty()
        : Optional.of(ledger.candidates(decided));
  }

  /** The number of the last decision that the client is to be told of. */
  public int lastNotified() {
    return ledger.lastNotified();
  }

  /** The same for one mention, or 0. */
  public int lastNotified(int mention) {
    return ledger.lastNotified(mention);
  }

  /** Whether another triad is stored under the submission's id. */
  public boolean collides(Submission submission) {
    return collides(submission.id, submission.triad);
  }

  /** The same for a triad's id. */
  public boolean collides(Triad triad) {
    return collides(triad.id(), triad);
  }

  private boolean collides(MentionId id, Triad triad) {
    int mention = ledger.find(id);
    return mention >= 0 && ledger.collides(mention, triad);
  }

  public boolean knowsTriad(int mention) {
    return ledger.knowsTriad(mention);
  }

  public MentionId id(int mention) {
    return ledger.id(mention);
  }

  /** Whether the mention with this number is still stored. */
  public boolean holds(int mention) {
    return ledger.clusters().of(mention) != Clusters.NONE;
  }

  /** Erased ones included. */
  public int mentionCount() {
    return ledger.mentionCount();
  }

  public int decisionCount() {
    return ledger.decisionCount();
  }

  public Placements placements() {
    return ledger;
  }

  public Store store() {
    return store;
  }

  public PastRequests pastRequests() {
    return ledger.pastRequests();
  }
}
