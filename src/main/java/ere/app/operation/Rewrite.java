package ere.app.operation;

import ere.app.resolve.Ledger;
import ere.app.resolve.Resolver;
import ere.app.store.Storage;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Replaces the database and the index by ones that never held some mentions. Both are built beside
 * the present ones while resolving goes on, which stops only for the last few rows and the swap.
 */
final class Rewrite {
  private static final int FEW_ROWS = 5_000;

  private Rewrite() {}

  /**
   * @param finish commits the rest of the erasure to the new database, before the swap
   */
  static void without(Set<Integer> mentions, Workspace workspace, Consumer<Resolver> finish) {
    Ledger successor = workspace.newLedger();
    Optional<Ledger> unused = Optional.of(successor);
    try (Storage.Replacement next = workspace.withStorage(storage -> storage.without(mentions))) {
      workspace.withStorage(
          storage -> {
            catchUp(next, successor);
            return storage;
          });
      unused =
          workspace.replace(
              successor,
              () -> catchUp(next, successor),
              () -> {
                next.catchUp();
                finish.accept(workspace.resolverOn(successor, next.store()));
                next.swapIn();
              });
    } finally {
      unused.ifPresent(Ledger::close);
    }
  }

  /** Copying is quicker than resolving, so each round leaves less for the next. */
  private static void catchUp(Storage.Replacement next, Ledger successor) {
    long before = Long.MAX_VALUE;
    while (true) {
      long rows = next.catchUp();
      successor.catchUp(next.store());
      if (rows < FEW_ROWS || rows >= before) {
        return;
      }
      before = rows;
    }
  }
}
