package ere.app.resolve;

import ere.app.store.Changes;
import ere.app.store.Store;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Stores the profiles that a replay had to make again, so that the next start need not. */
final class ProfileRenewal {
  /**
   * With a type's name, the key of the note that says which normaliser made all of its profiles.
   */
  static final String NOTE = "profiles.";

  private static final int BYTES_A_COMMIT = 4 << 20;

  private ProfileRenewal() {}

  public static void run(Ledger ledger, Store store) {
    Set<String> types =
        ledger.schemas().stale(ledger.types(), store).stream()
            .map(schema -> ledger.schemas().get(schema).type())
            .collect(Collectors.toSet());
    for (String type : types) {
      Population population = ledger.population(type);
      // A kill on the way leaves profiles of two normalisers, and none of them may be trusted.
      note(store, type, "");
      replaceAll(ledger, population.entries(), store);
      note(store, type, population.type().matcher().definition());
    }
  }

  private static void replaceAll(Ledger ledger, DistinctProfiles profiles, Store store) {
    SortedMap<Integer, byte[]> page = new TreeMap<>();
    long bytes = 0;
    for (int position = 0; position < profiles.mentionCount(); position++) {
      int mention = profiles.mentionAt(position);
      byte[] profile = ledger.profileBytes(mention);
      page.put(mention, profile);
      bytes += Long.BYTES + profile.length;
      if (bytes >= BYTES_A_COMMIT || position == profiles.mentionCount() - 1) {
        store.replaceProfiles(page);
        page = new TreeMap<>();
        bytes = 0;
      }
    }
  }

  private static void note(Store store, String type, String normaliser) {
    Changes changes = new Changes();
    changes.notes.put(NOTE + type, normaliser);
    store.commit(changes);
  }
}
