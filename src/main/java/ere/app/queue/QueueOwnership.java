package ere.app.queue;

import ere.app.queue.RequestQueue.Progress;
import ere.app.resolve.Resolver;
import org.jspecify.annotations.Nullable;

/** Decides whether a store may serve a queue: the client's ids must stay the ones it was given. */
final class QueueOwnership {
  private static final String HOW_TO_INSIST =
      " Check DUCKDB_PATH. If this is intended, as after restoring a backup, set ERE_TAKE_OVER_QUEUE=true for one start.";

  private QueueOwnership() {}

  static long events(Resolver resolver) {
    return (long) resolver.mentionCount() + resolver.decisionCount();
  }

  /** Whether the store has all that the queue's last release came from. */
  static boolean continues(Progress served, Resolver resolver) {
    return served.storeId().equals(resolver.store().id()) && served.events() <= events(resolver);
  }

  /**
   * Whether the store has been changed by requests that the queue has neither released nor still
   * holds.
   */
  static boolean isAheadOf(RequestQueue.State queue, Resolver resolver) {
    Progress served = queue.progress();
    long applied = resolver.pastRequests().applied();
    return served == null
        ? applied > 0
        : served.storeId().equals(resolver.store().id())
            && applied > served.applied() + queue.held();
  }

  static void require(@Nullable Progress served, Resolver resolver) {
    if (served == null || served.events() == 0 || continues(served, resolver)) {
      return;
    }
    if (!served.storeId().equals(resolver.store().id())) {
      throw new WrongWorker(
          "This is not the database that has served the queue: that one is %s, and this one is %s."
                  .formatted(served.storeId(), resolver.store().id())
              + HOW_TO_INSIST);
    }
    throw new WrongWorker(
        "This database is an older copy of the one that has served the queue: it has %d mentions and decisions, and that one had %d."
                .formatted(events(resolver), served.events())
            + HOW_TO_INSIST);
  }
}
