package ere.app.resolve;

import ere.app.ledger.Ledger;
import ere.app.ledger.PastRequests;
import ere.app.ledger.Population;
import ere.app.resolve.Outcome.Guard;
import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.NewMention;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Curation;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import ere.domain.cluster.Placement;
import ere.domain.cluster.PlacementRule;
import ere.domain.match.EntityType;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Some mentions resolved together. Closed without a commit, it leaves no trace. */
public final class Transaction implements AutoCloseable {
  /** Bounds the heap where each mention has a hundred links and candidates. */
  private static final int MAX_ROWS = 100_000;

  /** Bounds what the database must hold in memory for one commit, where values are long. */
  private static final int MAX_CHARACTERS = 4_000_000;

  private final Resolver resolver;
  private final Ledger ledger;
  private final Changes changes = new Changes();
  private int rows;
  private long characters;
  private boolean committed;

  Transaction(Resolver resolver, Supplier<List<Submission>> upcoming) {
    this.resolver = resolver;
    this.ledger = resolver.ledger;
    for (Population population : ledger.populations()) {
      population
          .source()
          .lookAhead(
              () ->
                  upcoming.get().stream()
                      .filter(
                          next ->
                              next.type.equals(population.type().name())
                                  && ledger.find(next.id) < 0)
                      .map(next -> next.profile)
                      .toList());
    }
    ledger.tables().begin();
  }

  public Outcome resolve(Submission submission) {
    return resolve(submission, null);
  }

  /**
   * If this throws, the transaction can only be closed.
   *
   * @param sending null for a mention that does not come through the queue
   */
  public Outcome resolve(Submission submission, @Nullable Sending sending) {
    PastRequests past = ledger.pastRequests();
    boolean outdated =
        sending != null && past.isOutdated(submission.id, sending.digest(), sending.madeAt());
    long request = sending == null ? 0 : sending.digest();
    boolean hinted = !submission.hints.isEmpty();
    Population population = ledger.population(submission.type);
    ledger.prefetch(population, submission.id, submission.profile, submission.terms);
    int mention = ledger.find(submission.id);
    Outcome.Scoring scoring = null;
    if (mention < 0 && outdated) {
      return new Outcome(Guard.ERASED, mention, List.of(), null);
    } else if (mention < 0) {
      mention = ledger.mentionCount();
      scoring = add(population, submission, hinted ? 0 : request);
      resolver.models.trainIfDue(population, changes);
    } else if (!repeats(mention, submission)) {
      return new Outcome(Guard.CONFLICT, mention, List.of(), null);
    } else if (ledger.learnTriad(mention)) {
      changes.triads.put(mention, submission.triad);
    }
    if (hinted && !outdated) {
      // Even hints that change nothing now could undo a later decision, if they came again.
      if (request != 0) {
        past.addHinted(request);
        changes.hintedRequests.add(request);
      }
      Population stored = ledger.population(ledger.typeOf(mention));
      new Curation(ledger, changes.decisions::add)
          .apply(
              mention,
              submission.hints,
              stored.type().placementRule(),
              resolver.linker.storedScorer(stored, resolver.model(stored.type().name()).model()));
    }
    List<Candidate> candidates = ledger.candidates(mention);
    rows += candidates.size();
    return new Outcome(
        scoring == null ? Guard.IDEMPOTENT : Guard.NEW, mention, candidates, scoring);
  }

  private Outcome.Scoring add(Population population, Submission submission, long request) {
    long began = System.nanoTime();
    EntityType type = population.type();
    ModelVersion model = resolver.model(type.name());
    Linker.Linked linked =
        resolver.linker.link(population, model.model(), submission.profile, submission.terms);
    long scored = System.nanoTime();

    int mention = ledger.mentionCount();
    PlacementRule rule = type.placementRule();
    List<Placement.Alternative> ranked = rule.rank(linked.links(), ledger.clusters());
    Placement placement = rule.place(mention, ranked);
    int shape = ledger.schemas().numberFor(type, submission.extractor, changes);
    ledger.add(submission.id, shape, submission.digest, true, placement);
    int entry = ledger.enter(mention, population, submission.profile, submission.terms);
    if (entry >= 0) {
      population.source().add(entry, submission.profile, submission.terms);
    }
    List<Link> kept =
        List.copyOf(linked.links().subList(0, Math.min(linked.links().size(), type.topN())));
    changes.mentions.add(
        new NewMention(
            mention,
            submission.id,
            submission.triad,
            shape,
            submission.values,
            submission.digest,
            submission.profile.bytes(),
            model.number(),
            placement,
            kept,
            linked.cut(),
            request));
    if (request != 0) {
      ledger.pastRequests().addFirst(request, false);
    }
    rows += kept.size();
    characters += submission.characters();
    return new Outcome.Scoring(
        linked.links().size(),
        ranked.isEmpty() ? 0 : ranked.get(0).score(),
        placement.founder() != mention,
        linked.cut(),
        linked.pairs(),
        scored - began,
        System.nanoTime() - scored);
  }

  /** A mention is compared only on what was extracted when it was stored. */
  private boolean repeats(int mention, Submission submission) {
    StoredSchema shape = ledger.schemaOf(mention);
    boolean sameFields = shape.fields().equals(ledger.population(submission.type).type().fields());
    if (ledger.digest(mention)
        == (sameFields ? submission.digest : submission.values.digest(shape.fields()))) {
      return true;
    }
    if (sameFields && shape.extractor().equals(submission.extractor)) {
      return false;
    }
    int pending = mention - (ledger.mentionCount() - changes.mentions.size());
    return submission.values.covers(
        pending >= 0 ? changes.mentions.get(pending).values() : resolver.store.values(mention));
  }

  /** Takes mentions out of their clusters. The store must hold none of their content. */
  public void erase(Collection<Integer> mentions) {
    new Curation(ledger, changes.decisions::add).erase(mentions);
  }

  /** Whether it holds as much as should be kept in memory. */
  public boolean isFull() {
    return rows + changes.decisions.size() >= MAX_ROWS || characters >= MAX_CHARACTERS;
  }

  /** Whether its last decision moved a mention that did not ask. */
  public boolean movedOthers() {
    return !changes.decisions.isEmpty()
        && changes.decisions.get(changes.decisions.size() - 1).reason() == Decision.Reason.FOLLOWED;
  }

  /** What it will commit, to which a caller may add notes, history and kept answers. */
  public Changes changes() {
    return changes;
  }

  public void commit() {
    resolver.store.commit(changes);
    ledger.tables().commit();
    committed = true;
    if (!changes.models.isEmpty()) {
      resolver.models.publish();
    }
  }

  @Override
  public void close() {
    if (!committed) {
      ledger.tables().rollback();
      ledger.schemas().undo(changes);
      resolver.models.undo(changes);
    }
  }
}
