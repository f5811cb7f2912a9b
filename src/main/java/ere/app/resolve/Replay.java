package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Values;
import java.util.Map;
import java.util.stream.Collectors;

/** Rebuilds the ledger from the store. */
final class Replay {
  private final Ledger ledger;
  private final Map<String, Population> configured;

  private Replay(Ledger ledger) {
    this.ledger = ledger;
    this.configured =
        ledger.populations().stream()
            .collect(
                Collectors.toMap(population -> population.type().name(), population -> population));
  }

  static void run(Store store, Ledger ledger) {
    store.replay(ledger.shapes.stale(), new Replay(ledger)::add, ledger::apply);
  }

  private void add(Replayed row) {
    int mention =
        ledger.add(row.id(), row.shape(), row.digest(), row.triadKnown(), row.placement());
    Population population = configured.get(ledger.shapes.get(row.shape()).type());
    if (population != null && row.id() != null) {
      EntityType type = population.type();
      Values values = row.values();
      Profile profile =
          values == null
              ? type.matcher().decode(requireNonNull(row.profile()))
              : type.matcher().profile(type.canonical(values));
      ledger.index(mention, population, profile, type.matcher().terms(profile));
    }
  }
}
