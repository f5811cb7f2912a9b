package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.Flow;
import ere.app.store.Position;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Values;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rebuilds the ledger from the store. Reading, the ledger and the candidate sources share no table,
 * so each has a thread, and each sees the events in order.
 */
final class Replay {
  private static final int BATCH_EVENTS = 1_024;
  private static final int BATCH_BYTES = 1 << 20;

  private sealed interface Event {}

  private record Decided(Decision decision) implements Event {}

  private record Said(Statement statement) implements Event {}

  /** A mention that is erased, or whose type is not configured. */
  private record Counted(Replayed row) implements Event {}

  private record Entered(Replayed row, Population population, Profile profile) implements Event {}

  private final Ledger ledger;
  private final Map<String, Population> configured;

  private Replay(Ledger ledger) {
    this.ledger = ledger;
    this.configured =
        ledger.populations().stream()
            .collect(
                Collectors.toMap(population -> population.type().name(), population -> population));
  }

  static void run(Store store, Ledger ledger, Set<Integer> staleSchemas) {
    Replay replay = new Replay(ledger);
    Position after = Position.of(ledger);
    Flow<Event> events =
        next ->
            store.replay(
                after,
                staleSchemas,
                row -> next.accept(replay.read(row)),
                decision -> next.accept(new Decided(decision)),
                statement -> next.accept(new Said(statement)));
    events
        .inBatches(
            BATCH_EVENTS,
            BATCH_BYTES,
            event -> event instanceof Entered entered ? entered.profile().bytes().length : 0)
        .ahead()
        .map(replay::apply)
        .ahead()
        .forEach(additions -> additions.forEach(Runnable::run));
  }

  private Event read(Replayed row) {
    // What waits in a batch holds no values, which may be megabytes.
    Replayed light = row.withoutContent();
    Population population = configured.get(ledger.schemas().get(row.shape()).type());
    if (population == null || row.id() == null) {
      return new Counted(light);
    }
    EntityType type = population.type();
    Values values = row.values();
    Profile profile =
        values == null
            ? type.matcher().decode(requireNonNull(row.profile()))
            : type.matcher().profile(type.canonical(values));
    return new Entered(light, population, profile);
  }

  /** Returns what is left to add to the candidate sources. */
  private List<Runnable> apply(List<Event> events) {
    List<Runnable> additions = new ArrayList<>();
    configured.values().forEach(population -> prefetch(population, events));
    for (Event event : events) {
      if (event instanceof Entered entered) {
        enter(add(entered.row()), entered.population(), entered.profile(), additions);
      } else if (event instanceof Counted counted) {
        add(counted.row());
      } else if (event instanceof Said said) {
        ledger.apply(said.statement());
      } else {
        ledger.apply(((Decided) event).decision());
      }
    }
    return additions;
  }

  private void prefetch(Population population, List<Event> events) {
    Longs ids = new Longs(events.size());
    Longs hashes = new Longs(events.size());
    for (Event event : events) {
      if (event instanceof Entered entered
          && entered.population().entries().equals(population.entries())) {
        ids.add(requireNonNull(entered.row().id()).first());
        hashes.add(entered.profile().hash());
      }
    }
    ledger.prefetch(ids);
    population.entries().prefetchTwins(hashes);
  }

  private void enter(
      int mention, Population population, Profile profile, List<Runnable> additions) {
    ledger.enter(
        mention,
        population,
        profile,
        () -> population.type().matcher().terms(profile),
        (entry, terms) -> additions.add(() -> population.source().add(entry, profile, terms)));
  }

  private int add(Replayed row) {
    if (row.request() != 0) {
      ledger.pastRequests().addFirst(row.request(), row.id() == null);
    }
    return ledger.add(row.id(), row.shape(), row.digest(), row.triadLengths(), row.placement());
  }
}
