package ere.app.operation;

import static java.util.Objects.requireNonNull;

import ere.app.match.NameIndex;
import ere.app.resolve.Ledger;
import ere.app.resolve.ModelFile;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Resolver;
import ere.app.resolve.StoreUser;
import ere.app.resolve.Turns;
import ere.app.review.Stopped;
import ere.app.store.Storage;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.app.store.StoreReader;
import ere.app.store.StoredRows;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * An open store, with its index and resolver: what operations and the worker share. The index is
 * built when it is first needed.
 *
 * <p>Whoever uses the resolver takes turns. Readers need no turn, and only keep the database from
 * being reopened or replaced. To avoid a deadlock, and so that a slow reader never stops the queue,
 * nobody waits for the database while they have the turn.
 */
public final class Workspace implements Turns, Operations, AutoCloseable {
  private final Storage storage;
  private final List<EntityType> types;
  private final Supplier<Ledger> emptyLedger;
  private final StoreUser user;
  private final ModelFile modelFile;
  private final NameIndex names;

  /** Fair, so that a command gets its turn between the bites of a backlog. */
  private final ReentrantLock turn = new ReentrantLock(true);

  private final ReentrantReadWriteLock database = new ReentrantReadWriteLock();
  private final Lock rewriting = new ReentrantLock();
  private final Object recovering = new Object();

  /** Done once whoever asked for the operation on this thread has gone. */
  @SuppressWarnings("ThreadLocalUsage") // each store has callers of its own
  private final ThreadLocal<CompletableFuture<Void>> callerGone =
      ThreadLocal.withInitial(CompletableFuture::new);

  private @Nullable Ledger ledger;
  private @Nullable Resolver resolver;

  /** After a fault a commit may or may not have happened, and only the file knows. */
  private volatile boolean faulted;

  private volatile boolean closed;

  /** Takes charge of the storage. */
  public Workspace(
      Storage storage,
      List<EntityType> types,
      Supplier<Ledger> emptyLedger,
      Supplier<OffHeapTables> emptyTables,
      StoreUser user,
      ModelFile modelFile) {
    this.storage = storage;
    this.types = types;
    this.emptyLedger = emptyLedger;
    this.user = user;
    this.modelFile = modelFile;
    this.names = new NameIndex(emptyTables);
  }

  @Override
  public <R> void run(Operation<R> operation, Consumer<R> results) {
    requireOpen();
    recover();
    CompletableFuture<Void> outer = callerGone.get();
    callerGone.set(Caller.going(results));
    try {
      operation.run(this, results);
    } finally {
      callerGone.set(outer);
    }
  }

  /** Each turn checks this. Long work between turns does so itself. */
  void requireCaller() {
    if (callerGone.get().isDone()) {
      throw new Stopped();
    }
  }

  /** The type that the configuration's top level describes comes first. */
  public List<EntityType> types() {
    return types;
  }

  private Resolver resolver() {
    if (resolver == null) {
      dropIndex();
      ledger = emptyLedger.get();
      resolver = new Resolver(ledger, storage.store(), user, modelFile);
    }
    return resolver;
  }

  @Override
  public <T> T withResolver(Function<Resolver, T> work) {
    return inTurn(() -> work.apply(resolver()));
  }

  /** Uses the store without building the index, while no other thread does. */
  <T> T withStore(Function<Store, T> work) {
    return inTurn(
        () -> {
          T result = work.apply(storage.store());
          if (resolver != null) {
            requireNonNull(ledger).catchUp(storage.store());
          }
          return result;
        });
  }

  /** Reads a snapshot, while resolving goes on. */
  public <T> T read(Function<StoreReader, T> work) {
    return withStorage(
        open -> {
          try (StoreReader reader = open.reader()) {
            return work.apply(reader);
          }
        });
  }

  /** Reads mentions' values, while resolving goes on. */
  <T> T readRows(Function<StoredRows, T> work) {
    return withStorage(
        open -> {
          try (StoredRows rows = open.rows()) {
            return work.apply(rows);
          }
        });
  }

  /**
   * Keeps the database from being reopened or replaced during the work, which must not take the
   * turn.
   */
  public <T> T withStorage(Function<Storage, T> work) {
    return holding(
        database.readLock(),
        () -> {
          requireOpen();
          return work.apply(storage);
        });
  }

  /** Never waits: it is empty while the database is being replaced. */
  public OptionalLong catalogObjects() {
    return ifAtHand(storage::catalogObjects);
  }

  private OptionalLong ifAtHand(LongSupplier figure) {
    if (!database.readLock().tryLock()) {
      return OptionalLong.empty();
    }
    try {
      return OptionalLong.of(figure.getAsLong());
    } catch (StoreFault fault) {
      return OptionalLong.empty();
    } finally {
      database.readLock().unlock();
    }
  }

  /** Empty while the database is being replaced or is failing. */
  public OptionalLong outbox() {
    return ifAtHand(() -> read(StoreReader::outbox));
  }

  /** Only for use {@link #withStorage}: it is cleared when the database is replaced or closed. */
  NameIndex names() {
    return names;
  }

  Ledger newLedger() {
    return withStorage(open -> emptyLedger.get());
  }

  Resolver resolverOn(Ledger other, Store store) {
    return new Resolver(other, store, user, modelFile);
  }

  /**
   * Waits for the readers to finish, and then puts another database and its ledger in place.
   *
   * @param prepare runs while resolving still goes on
   * @param swap runs in the turn, and replaces the database
   * @return the former ledger, which the caller closes, since freeing gigabytes takes a while
   */
  Optional<Ledger> replace(Ledger successor, Runnable prepare, Runnable swap) {
    return holding(
        database.writeLock(),
        () -> {
          names.clear();
          prepare.run();
          return inTurn(
              () -> {
                swap.run();
                resolver = resolverOn(successor, storage.store());
                Optional<Ledger> former = Optional.ofNullable(ledger);
                ledger = successor;
                return former;
              });
        });
  }

  /** One erasure, rebuild, undo or update at a time, since each works on what another removes. */
  <T> T rewriting(Supplier<T> work) {
    requireOutsideOperations();
    return holding(rewriting, work);
  }

  @Override
  public void recover() {
    if (faulted) {
      requireOutsideOperations();
      // Of several threads that have seen the fault, only the first may stop the readers.
      synchronized (recovering) {
        if (faulted) {
          reopen();
        }
      }
    }
  }

  public void reopen() {
    alone(
        () -> {
          requireOpen();
          faulted = true;
          dropIndex();
          storage.reopen();
          faulted = false;
        });
  }

  @Override
  public void close() {
    alone(
        () -> {
          // A store that could not be replayed may be damaged, and is not written to.
          boolean sound = !closed && !faulted && (ledger == null || resolver != null);
          closed = true;
          try (storage) {
            dropIndex();
            if (sound) {
              storage.checkpoint();
            }
          } catch (StoreFault fault) {
            LoggerFactory.getLogger(Workspace.class)
                .warn("{} Every commit is safe in the database's log.", fault.getMessage());
          }
        });
  }

  /** Does the work once every reader has been stopped. */
  private void alone(Runnable work) {
    requireOutsideOperations();
    storage.interruptReaders();
    database.writeLock().lock();
    turn.lock();
    try {
      names.clear();
      work.run();
    } finally {
      turn.unlock();
      database.writeLock().unlock();
    }
  }

  private <T> T inTurn(Supplier<T> work) {
    turn.lock();
    try {
      requireSound();
      requireCaller();
      return work.get();
    } catch (StoreFault fault) {
      faulted = true;
      throw fault;
    } finally {
      turn.unlock();
    }
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  /** A thread that waited for its own reading to end would wait for ever. */
  private void requireOutsideOperations() {
    if (database.getReadHoldCount() > 0 || turn.isHeldByCurrentThread()) {
      throw new IllegalStateException(
          "The database cannot be rewritten or closed while this thread takes another operation's results.");
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The database has been closed.");
    }
  }

  private void requireSound() {
    requireOpen();
    if (faulted) {
      throw new StoreFault("The database has to be opened again after a fault.");
    }
  }

  private void dropIndex() {
    Ledger dropped = ledger;
    ledger = null;
    resolver = null;
    if (dropped != null) {
      dropped.close();
    }
  }
}
