package ere.app.ledger;

import static java.util.Objects.requireNonNull;

import ere.app.store.Position;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import ere.domain.encoding.Longs;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rebuilds the ledger from the store. Reading, the ledger and the candidate sources share no table,
 * so each has a thread, and each sees the events in order.
 */
final class Replay {
  private sealed interface Event {}

  private record Decided(Decision decision) implements Event {}

  private record Said(Statement statement) implements Event {}

  /** A mention that is erased, or whose type is not configured. */
  private record Counted(Replayed row) implements Event {}

  private record Entered(Replayed row, Population population, Profile profile) implements Event {}

  private final Ledger ledger;
  private final Map<String, Population> configured;
  private final Relay<Runnable> toSources;

  private Replay(Ledger ledger, Relay<Runnable> toSources) {
    this.ledger = ledger;
    this.toSources = toSources;
    this.configured =
        ledger.populations().stream()
            .collect(
                Collectors.toMap(population -> population.type().name(), population -> population));
  }

  static void run(Store store, Ledger ledger, Set<Integer> staleSchemas) {
    try (Relay<Runnable> toSources =
        new Relay<>("replay-sources", additions -> additions.forEach(Runnable::run))) {
      Replay replay = new Replay(ledger, toSources);
      try (Relay<Event> toLedger = new Relay<>("replay-ledger", replay::apply)) {
        store.replay(
            Position.of(ledger),
            staleSchemas,
            row -> replay.read(row, toLedger),
            decision -> toLedger.accept(new Decided(decision), 0),
            statement -> toLedger.accept(new Said(statement), 0));
        toLedger.finish();
      }
      toSources.finish();
    }
  }

  private void read(Replayed row, Relay<Event> toLedger) {
    // What waits in a relay holds no values, which may be megabytes.
    Replayed light = row.withoutContent();
    Population population = configured.get(ledger.schemas().get(row.shape()).type());
    if (population == null || row.id() == null) {
      toLedger.accept(new Counted(light), 0);
      return;
    }
    EntityType type = population.type();
    Values values = row.values();
    Profile profile =
        values == null
            ? type.matcher().decode(requireNonNull(row.profile()))
            : type.matcher().profile(type.canonical(values));
    toLedger.accept(new Entered(light, population, profile), profile.bytes().length);
  }

  private void apply(List<Event> events) {
    configured.values().forEach(population -> prefetch(population, events));
    for (Event event : events) {
      if (event instanceof Entered entered) {
        enter(add(entered.row()), entered.population(), entered.profile());
      } else if (event instanceof Counted counted) {
        add(counted.row());
      } else if (event instanceof Said said) {
        ledger.apply(said.statement());
      } else {
        ledger.apply(((Decided) event).decision());
      }
    }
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

  private void enter(int mention, Population population, Profile profile) {
    ledger.enter(
        mention,
        population,
        profile,
        () -> population.type().matcher().terms(profile),
        (entry, terms) ->
            toSources.accept(
                () -> population.source().add(entry, profile, terms), profile.bytes().length));
  }

  private int add(Replayed row) {
    if (row.request() != 0) {
      ledger.pastRequests().addFirst(row.request(), row.id() == null);
    }
    return ledger.add(row.id(), row.shape(), row.digest(), row.triadLengths(), row.placement());
  }
}
