package ere.runtime;

import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.Sql;
import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.app.ledger.CandidateSource;
import ere.app.ledger.OffHeapTables;
import ere.app.ledger.Opener;
import ere.app.model.ModelFile;
import ere.app.resolve.Engine;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.app.store.StoreFault;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The database, the index and the resolver on them: what every command on a store opens. */
public final class Workspace implements Engine, AutoCloseable {
  private final Database database;
  private final List<EntityType> types;
  private Opener opener;
  private final ModelFile modelFile;

  /** Fair, so that a command gets its turn between the bites of a backlog. */
  private final Lock turn = new ReentrantLock(true);

  /** Readers share the database with the resolver, and only keep it from being reopened. */
  private final ReadWriteLock connections = new ReentrantReadWriteLock();

  private @Nullable OffHeapTables scratch;
  private @Nullable Resolver resolver;
  private boolean broken;

  private Workspace(Database database, List<EntityType> types, Opener opener, ModelFile modelFile) {
    this.database = database;
    this.types = types;
    this.opener = opener;
    this.modelFile = modelFile;
  }

  /**
   * Opens the database. The index is built when the {@link #resolver} is first asked for.
   *
   * @param types the first is that of a Python engine's mentions
   * @throws ere.app.store.StoreBusy while another process has the database
   */
  public static Workspace open(
      DatabaseSettings settings, List<EntityType> types, Opener opener, ModelFile modelFile) {
    return new Workspace(
        Database.open(settings, types.get(0), opener.author()), types, opener, modelFile);
  }

  @Override
  public Lock turn() {
    return turn;
  }

  @Override
  public Resolver resolver() {
    if (resolver == null) {

      dropIndex();
      broken = true;
      OffHeapTables tables = PagedTables.mappedIn(database.folder());
      scratch = tables;
      CandidateSource.Factory sources =
          (type, corpus) ->
              type.shortlist() == null
                  ? database.exhaustiveSource(type, corpus, tables)
                  : new Shortlist(tables, type.shortlist());
      resolver = new Resolver(types, database.store(), tables, sources, opener, modelFile);
      broken = false;
    }
    return resolver;
  }

  /** From now on the resolver is refused if its settings are not those in the store. */
  public void keepStoredSettings() {
    opener = new Opener(opener.author(), Opener.Rights.VISIT);
  }

  /** Uses the resolver while no other thread does. */
  public <T> T withResolver(Function<Resolver, T> work) {
    return holding(turn, () -> work.apply(resolver()));
  }

  /** Reads the database on a connection of its own, while resolving goes on. */
  public <T> T read(Function<Sql, T> work) {
    return withDatabase(
        open -> {
          try (Sql sql = open.connect()) {
            return work.apply(sql);
          }
        });
  }

  /** Tables, views and indexes. Never waits: it is empty while the database is being replaced. */
  OptionalLong catalogObjects() {
    if (!connections.readLock().tryLock()) {
      return OptionalLong.empty();
    }
    try (Sql sql = database.connect()) {
      return OptionalLong.of(sql.catalogObjects());
    } catch (StoreFault fault) {
      return OptionalLong.empty();
    } finally {
      connections.readLock().unlock();
    }
  }

  /** The work must not ask for the resolver. */
  public <T> T withDatabase(Function<Database, T> work) {
    return holding(connections.readLock(), () -> work.apply(database));
  }

  @Override
  public void reopen() {
    replacing(database::reopen);
  }

  /**
   * Rewrites the database with changes from {@link Resolver#planErasure}, made in the same turn.
   */
  public void rewrite(Changes erasure) {
    replacing(() -> database.rewrite(erasure));
  }

  private void replacing(Runnable work) {
    holding(
        turn,
        () ->
            holding(
                connections.writeLock(),
                () -> {
                  dropIndex();
                  work.run();
                  return true;
                }));
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  private void dropIndex() {
    resolver = null;
    if (scratch != null) {
      scratch.close();
      scratch = null;
    }
  }

  @Override
  public void close() {
    replacing(
        () -> {
          try (database) {
            if (!broken) {
              database.checkpoint();
            }
          } catch (StoreFault fault) {
            LoggerFactory.getLogger(Workspace.class)
                .warn("{} Every commit is safe in the database's log.", fault.getMessage());
          }
        });
  }
}
