package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.app.store.Storage;
import ere.app.store.Tombstone;
import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.OneLine;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;

/**
 * Erases mentions from the database and the index. From then on a request for one of them that was
 * made earlier is refused, whether or not the mention was stored.
 *
 * @param triads those from which any of the ids were derived. If another triad is stored under such
 *     an id, nothing is erased.
 * @param author who the history names
 */
public record Forget(Set<MentionId> ids, List<Triad> triads, String author)
    implements Operation.Single<Forget.Erasure> {

  public Forget(Set<MentionId> ids, String author) {
    this(ids, List.of(), author);
  }

  /**
   * @param erased those that were stored
   * @param keptCopies files beside the database that may still hold them
   * @param endedAtMicros a moment after the erasure, counted from the epoch
   * @param servedQueue whether any of the store's mentions came through a queue
   */
  public record Erasure(
      List<MentionId> erased,
      List<String> keptCopies,
      String storeId,
      long endedAtMicros,
      boolean servedQueue) {}

  @Override
  public Erasure run(Workspace workspace) {
    return workspace.rewriting(() -> erase(workspace));
  }

  private Erasure erase(Workspace workspace) {
    // First, so that no waiting request can store a mention after it has been looked for.
    workspace.withStore(
        store -> {
          triads.forEach(triad -> workspace.take(resolver -> requireOwnId(triad, resolver)));
          Changes changes = new Changes();
          changes.tombstones.addAll(tombstones(ids));
          store.commit(changes);
          return changes;
        });
    SortedMap<Integer, MentionId> stored = workspace.read(reader -> reader.find(ids));
    if (!stored.isEmpty()) {
      Rewrite.without(stored.keySet(), workspace, resolver -> record(stored, resolver));
    }
    List<String> keptCopies = workspace.withStorage(Storage::keptCopies);
    return workspace.withStore(
        store ->
            new Erasure(
                stored.values().stream().distinct().toList(),
                keptCopies,
                store.id(),
                ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()),
                store.schemas().stream()
                    .anyMatch(
                        schema -> !List.of("", Mention.COLUMNS).contains(schema.extractor()))));
  }

  private static void requireOwnId(Triad triad, Resolver resolver) {
    if (resolver.collides(triad)) {
      throw new InvalidInputException(
          OneLine.of(
              "The mention '%s' '%s' '%s' is not stored, but another mention has the same id. Check where its parts begin and end. Nothing was erased."
                  .formatted(triad.sourceId(), triad.requestId(), triad.entityType())));
    }
  }

  private void record(SortedMap<Integer, MentionId> stored, Resolver resolver) {
    try (Transaction transaction = resolver.begin(List.of())) {
      transaction.erase(stored.keySet());
      // Again, since they were still answered while the new database was being written.
      transaction.changes().tombstones.addAll(tombstones(stored.values()));
      transaction
          .changes()
          .history
          .add(Changes.HistoryEntry.ofMentions(author, "erase", stored.keySet()));
      transaction.commit();
    }
  }

  private static List<Tombstone> tombstones(Collection<MentionId> erased) {
    Instant now = Instant.now();
    return erased.stream().map(id -> Tombstone.of(id, now)).toList();
  }
}
