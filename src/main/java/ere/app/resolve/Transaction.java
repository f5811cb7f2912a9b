package ere.app.resolve;

import ere.app.Lists;
import ere.app.resolve.Outcome.Guard;
import ere.app.store.Changes;
import ere.app.store.NewMention;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Correction;
import ere.domain.cluster.Curation;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Regrouping;
import ere.domain.cluster.Undoing;
import ere.domain.match.EntityType;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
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
  private final LookAhead lookAhead;
  private final Moves moves;
  private final Constraints constraints;
  private final List<? extends @Nullable Submission> upcoming;
  private @Nullable Map<Integer, Values> replaceable;
  private int rows;
  private long characters;
  private boolean committed;

  Transaction(Resolver resolver, List<? extends @Nullable Submission> upcoming) {
    this.lookAhead = new LookAhead(resolver.ledger, Lists.view(upcoming, Transaction::foreseen));
    this.upcoming = upcoming;
    this.resolver = resolver;
    this.ledger = resolver.ledger;
    this.constraints = new Constraints(ledger);
    this.moves = new Moves(ledger, changes.decisions::add, changes.statements::add);
    ledger.tables().begin();
  }

  private static LookAhead.@Nullable Upcoming foreseen(@Nullable Submission next) {
    return next == null
        ? null
        : new LookAhead.Upcoming(next.type, next.id, next.profile, next.terms);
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
    if (resolver.collides(submission)) {
      return new Outcome(Guard.COLLISION, -1, List.of(), null);
    } else if (RegisterRow.isRegister(submission.extractor)) {
      return enrol(Enrolment.of(submission, ledger));
    }
    PastRequests past = ledger.pastRequests();
    boolean outdated =
        sending != null && past.isOutdated(submission.id, sending.digest(), sending.madeAt());
    long request = sending == null ? 0 : sending.digest();
    boolean hinted = !submission.hints.isEmpty();
    Population population = ledger.population(submission.type);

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
    } else {
      learnTriad(mention, submission);
    }
    if (hinted && !outdated) {
      // Even hints that change nothing now could undo a later decision, if they came again.
      if (request != 0) {
        past.addHinted(request);
        changes.hintedRequests.add(request);
      }
      curation(mention).apply(mention, submission.hints);
    }
    if (scoring == null && sending != null && !outdated) {
      moves.answer(mention);
    }
    List<Candidate> candidates = resolver.answer(mention);
    rows += candidates.size();
    return new Outcome(
        scoring == null ? Guard.IDEMPOTENT : Guard.NEW, mention, candidates, scoring);
  }

  /** Like {@link #resolve}, for a row of a file. */
  public Outcome load(Submission row, Loading loading) {
    int stored = ledger.find(row.id);
    if (stored < 0 && !loading.restore() && ledger.wasErased(row.id)) {
      return new Outcome(Guard.ERASED, -1, List.of(), null);
    } else if (stored < 0
        || !loading.update()
        || ledger.digest(stored) == row.digest
        || !ledger.typeOf(stored).equals(row.type)
        || ledger.collides(stored, row.triad)) {
      return resolve(row);
    }
    Population population = ledger.population(row.type);
    Values before = valuesToReplace(stored);
    Submission submission = row.keeping(before, loading.lacking(), population.type());
    if (population.type().fields().stream()
        .allMatch(field -> submission.values.present(field).equals(before.present(field)))) {
      learnTriad(stored, row);
      return new Outcome(Guard.IDEMPOTENT, stored, resolver.answer(stored), null);
    }
    int mention = ledger.mentionCount();
    Linker.Linked linked = link(population, submission);
    store(population, submission, ledger.placement(stored), linked, 0);
    moves.replace(stored, mention);
    curation(mention).reconsider(mention);
    return new Outcome(Guard.UPDATED, mention, resolver.answer(mention), null);
  }

  /** A query takes longer than the rest of an update, so the first reads for all that follow. */
  private Values valuesToReplace(int mention) {
    if (replaceable == null) {
      List<Integer> changed = new ArrayList<>();
      for (Submission row : upcoming) {
        if (row == null) {
          continue;
        }
        int stored = ledger.find(row.id);
        if (stored >= 0 && ledger.digest(stored) != row.digest) {
          changed.add(stored);
        }
      }
      replaceable = resolver.store.shortValues(changed);
    }
    Values read = replaceable.get(mention);
    return read == null ? values(mention) : read;
  }

  private void learnTriad(int mention, Submission repeat) {
    if (!ledger.knowsTriad(mention)) {
      ledger.learnTriad(mention, repeat.triad.lengths());
      changes.triads.put(mention, repeat.triad);
    }
  }

  private Linker.Linked link(Population population, Submission submission) {
    return resolver.linker.link(
        population,
        resolver.model(submission.type).model(),
        lookAhead.compare(
            population,
            resolver.models.sieve(population.type()),
            submission.profile,
            submission.terms));
  }

  private Outcome.Scoring add(Population population, Submission submission, long request) {
    long began = System.nanoTime();
    Linker.Linked linked = link(population, submission);
    long scored = System.nanoTime();
    int mention = ledger.mentionCount();
    int[] twins =
        linked.twinEntry() < 0 ? new int[0] : population.entries().holders(linked.twinEntry());
    Placement placement =
        scorer(submission.type).place(linked, submission.terms, moves, constraints);
    store(population, submission, placement, linked, request);
    if (twins.length == 1
        && ledger.clusters().of(twins[0]) != ledger.clusters().of(mention)
        && !ledger.statements().stays(twins[0]).isEmpty()) {
      curation(mention).followTwin(mention, twins[0]);
    }
    return new Outcome.Scoring(
        linked.links().size(),
        linked.links().isEmpty() ? 0 : linked.links().get(0).probability(),
        placement.founder() != mention,
        linked.cut(),
        linked.pairs(),
        scored - began,
        System.nanoTime() - scored);
  }

  private void store(
      Population population,
      Submission submission,
      Placement placement,
      Linker.Linked linked,
      long request) {
    EntityType type = population.type();
    int mention = ledger.mentionCount();
    int shape = ledger.schemas().numberFor(type, submission.extractor, changes);
    ledger.add(submission.id, shape, submission.digest, submission.triad.lengths(), placement);
    ledger.enter(mention, population, submission.profile, submission.terms);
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
            resolver.model(type.name()).number(),
            placement,
            kept,
            linked.cut(),
            request));
    if (request != 0) {
      ledger.pastRequests().addFirst(request, false);
    }
    rows += kept.size();
    characters += submission.characters;
  }

  private TypeResolver scorer(String type) {
    return new TypeResolver(ledger, ledger.population(type), resolver.model(type).model());
  }

  private Curation curation(int mention) {
    String type = ledger.typeOf(mention);
    return new Curation(moves, ledger.population(type).type().placementRule(), scorer(type));
  }

  /** For mentions of one type. One correction may go on through several transactions. */
  public Correction correction(int number, String type) {
    return new Correction(number, moves, resolver.type(type).placementRule(), scorer(type));
  }

  /** See {@link Undoing#run}. */
  public int undo(int correction) {
    return new Undoing(
            correction, moves, mention -> scorer(resolver.type(ledger.typeOf(mention)).name()))
        .run();
  }

  /** Puts a mention into the outbox, unless it is gone. */
  public void resend(int mention) {
    if (resolver.holds(mention)) {
      moves.record(mention, Decision.Reason.RESENT, ledger.placement(mention), -1);
    }
  }

  public void apply(Regrouping regrouping) {
    regrouping.apply(moves);
  }

  private Outcome enrol(Enrolment row) {
    Submission submission = row.submission();
    int mention = ledger.find(submission.id);
    Guard guard = mention < 0 ? Guard.NEW : Guard.IDEMPOTENT;
    if (guard == Guard.NEW) {
      mention = ledger.mentionCount();
      Population population = ledger.population(submission.type);
      store(population, submission, row.placement(mention, ledger), Enrolment.UNSCORED, 0);
    }
    return new Outcome(guard, mention, resolver.answer(mention), null);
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
    return submission.values.covers(values(mention));
  }

  private Values values(int mention) {
    int pending = mention - (ledger.mentionCount() - changes.mentions.size());
    return pending >= 0 ? changes.mentions.get(pending).values() : resolver.store.values(mention);
  }

  /** Takes mentions out of their clusters. The store must hold none of their content. */
  public void erase(Collection<Integer> mentions) {
    moves.erase(mentions);
  }

  /** Whether it holds as much as should be kept in memory. */
  public boolean isFull() {
    return rows + changes.decisions.size() >= MAX_ROWS || characters >= MAX_CHARACTERS;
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
