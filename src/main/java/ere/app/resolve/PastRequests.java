package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.resolve.OffHeapTables.LongMap;
import ere.app.store.Store;
import ere.app.store.Tombstone;
import ere.domain.mention.MentionId;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;

/**
 * What keeps an old request from changing anything when the queue delivers it again: the digests of
 * those that would, and the time of each erasure. It holds no content.
 */
public final class PastRequests {
  private static final int APPLIED = 0;
  private static final int HINTED = 1;
  private static final int TOMBSTONES = 2;
  private static final int LAST_ERASURE_MICROS = 3;

  private final LongMap spent;
  private final LongMap erasedAtMicros;

  /** Off the heap too, so that they roll back with the rest. */
  private final LongList counts;

  PastRequests(OffHeapTables tables) {
    spent = tables.newMap();
    erasedAtMicros = tables.newMap();
    counts = tables.newList();
    IntStream.rangeClosed(0, LAST_ERASURE_MICROS).forEach(unused -> counts.add(0));
  }

  void catchUp(Store store) {
    store.hintedRequests((int) counts.get(HINTED)).forEach(this::addHinted);
    store.tombstones((int) counts.get(TOMBSTONES)).forEach(this::add);
  }

  /**
   * While its mention is stored, such a request is a harmless repeat, so only its count is kept.
   */
  public void addFirst(long request, boolean erased) {
    increment(APPLIED);
    if (erased) {
      spent.put(request, 1);
    }
  }

  public void addHinted(long request) {
    increment(APPLIED);
    increment(HINTED);
    spent.put(request, 1);
  }

  private void add(Tombstone tombstone) {
    increment(TOMBSTONES);
    long micros = ChronoUnit.MICROS.between(Instant.EPOCH, tombstone.erasedAt());
    erasedAtMicros.put(tombstone.key(), Math.max(micros, erasedAtMicros.get(tombstone.key())));
    counts.set(LAST_ERASURE_MICROS, Math.max(micros, counts.get(LAST_ERASURE_MICROS)));
  }

  private void increment(int count) {
    counts.set(count, counts.get(count) + 1);
  }

  /** Whether a request has been applied already, or was made before its mention's erasure. */
  public boolean isOutdated(MentionId mention, long request, Instant madeAt) {
    return spent.get(request) != 0 || (wasErased(mention) && !madeAt.isAfter(erasedAt(mention)));
  }

  /** The latest time, or the epoch if it never was. */
  public Instant erasedAt(MentionId mention) {
    return Instant.EPOCH.plus(erasedAtMicros.get(Tombstone.keyOf(mention)), ChronoUnit.MICROS);
  }

  boolean wasErased(MentionId mention) {
    return erasedAtMicros.get(Tombstone.keyOf(mention)) != 0;
  }

  /** How many requests from the queue have changed the store. */
  public long applied() {
    return counts.get(APPLIED);
  }

  /** The epoch if there has been none. */
  public Instant lastErasure() {
    return Instant.EPOCH.plus(counts.get(LAST_ERASURE_MICROS), ChronoUnit.MICROS);
  }
}
