package ere.app.ledger;

import static java.util.Objects.requireNonNull;

import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.mention.Values;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rebuilds the ledger from the store. Reading, the ledger and the candidate sources share no table,
 * so each has a thread, and each sees the events in order.
 */
final class Replay {
  private final Ledger ledger;
  private final Map<String, Population> configured;
  private final Relay<Runnable> toLedger;
  private final Relay<Runnable> toSources;

  private Replay(Ledger ledger, Relay<Runnable> toLedger, Relay<Runnable> toSources) {
    this.ledger = ledger;
    this.toLedger = toLedger;
    this.toSources = toSources;
    this.configured =
        ledger.populations().stream()
            .collect(
                Collectors.toMap(population -> population.type().name(), population -> population));
  }

  static void run(Store store, Ledger ledger, Set<Integer> staleSchemas) {
    try (Relay<Runnable> toSources = new Relay<>("replay-sources", Runnable::run);
        Relay<Runnable> toLedger = new Relay<>("replay-ledger", Runnable::run)) {
      store.replay(
          ledger.mentionCount(),
          ledger.decisionCount(),
          staleSchemas,
          new Replay(ledger, toLedger, toSources)::read,
          decision -> toLedger.accept(() -> ledger.apply(decision), 0));
      toLedger.finish();
      toSources.finish();
    }
  }

  private void read(Replayed row) {
    // What waits in a relay holds no values, which may be megabytes.
    Replayed light = row.withoutContent();
    Population population = configured.get(ledger.schemas().get(row.shape()).type());
    if (population == null || row.id() == null) {
      toLedger.accept(() -> add(light), 0);
      return;
    }
    EntityType type = population.type();
    Values values = row.values();
    Profile profile =
        values == null
            ? type.matcher().decode(requireNonNull(row.profile()))
            : type.matcher().profile(type.canonical(values));
    Terms terms = type.matcher().terms(profile);
    int bytes = profile.bytes().length;

    toLedger.accept(
        () -> {
          int entry = ledger.enter(add(light), population, profile, terms);
          if (entry >= 0) {
            toSources.accept(() -> population.source().add(entry, profile, terms), bytes);
          }
        },
        bytes);
  }

  private int add(Replayed row) {
    if (row.request() != 0) {
      ledger.pastRequests().addFirst(row.request(), row.id() == null);
    }
    return ledger.add(row.id(), row.shape(), row.digest(), row.triadKnown(), row.placement());
  }
}
