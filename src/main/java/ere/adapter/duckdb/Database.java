package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.adapter.takeover.PythonEngineDatabase;
import ere.app.ledger.CandidateSource;
import ere.app.ledger.OffHeapTables;
import ere.app.store.Changes;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Our DuckDB database, open and locked against other processes. */
public final class Database implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Database.class);
  private static final String CATALOG = "ere";

  private final DatabaseSettings settings;
  private final @Nullable DatabaseFile file;
  private final Path spillFolder;
  private @Nullable Open open;

  private record Open(DuckDbInstance instance, Sql sql, Store store) {}

  private Database(
      DatabaseSettings settings, @Nullable DatabaseFile file, Path defaultSpillFolder) {
    this.settings = settings;
    this.file = file;
    this.spillFolder = Objects.requireNonNullElse(settings.tempDir(), defaultSpillFolder);
  }

  /**
   * Opens the database, first creating it or taking it over from the Python engine if need be.
   *
   * @param mainType the type of the mentions in a Python engine's file, which does not say
   * @throws ere.app.store.StoreBusy while another process has it
   * @throws UnusableDatabase if it is foreign, damaged or newer
   */
  public static Database open(DatabaseSettings settings, EntityType mainType, String author) {
    DatabaseFile file = settings.path() == null ? null : DatabaseFile.lock(settings.path());
    Database database =
        new Database(
            settings,
            file,
            file == null
                ? Path.of(System.getProperty("java.io.tmpdir"), "ere-" + UUID.randomUUID())
                : file.spillFolder());
    try {
      if (file == null) {
        database.connect(":memory:", sql -> Schema.create(sql, author));
      } else {
        database.prepare(file, mainType, author);
        database.reopen();
      }
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Looks at the file read-only, so that one that we refuse stays as it is. */
  private void prepare(DatabaseFile file, EntityType mainType, String author) {
    file.recover();
    Schema.Kind kind;
    try (DuckDbInstance instance = new DuckDbInstance(settings, spillFolder)) {
      kind =
          file.isEmpty()
              ? Schema.Kind.EMPTY
              : Schema.kindOf(instance.attach(file.path(), "former", true));
      if (kind == Schema.Kind.OURS) {
        return;
      }
      Sql next = instance.attach(file.replacement(), "replacement", false);
      Schema.create(next, author);
      if (kind == Schema.Kind.PYTHON_ENGINE) {
        LOG.info(
            "Taking over the Python engine's database. The original is kept as {}",
            file.original());
        new PythonEngineDatabase(instance.connect("former"), next, mainType).run(author);
      }
      next.execute("CHECKPOINT");
    }
    if (kind == Schema.Kind.PYTHON_ENGINE) {
      file.keepOriginal();
    }
    file.swapInReplacement();
  }

  private void connect(Object location, Consumer<Sql> initialise) {
    DuckDbInstance instance = new DuckDbInstance(settings, spillFolder);
    try {
      Sql sql = instance.attach(location, CATALOG, false);
      initialise.accept(sql);
      open = new Open(instance, sql, new DuckDbStore(sql));
    } catch (RuntimeException e) {
      instance.close();
      throw e;
    }
  }

  /** Starts afresh from what is on disk, as is needed after a fault. Earlier connections end. */
  public void reopen() {
    if (file != null) {
      disconnect();
      file.recover();
      // Commits are durable without it, and a file that turns out damaged must stay as it is.
      connect(file.path(), sql -> sql.execute("PRAGMA disable_checkpoint_on_shutdown"));
    }
  }

  public Store store() {
    return opened().store();
  }

  /** A connection for reading, which the caller closes. */
  public Sql connect() {
    return opened().sql().duplicate();
  }

  public ExhaustiveSource exhaustiveSource(
      EntityType type, CandidateSource.Corpus corpus, OffHeapTables scratch) {
    return new ExhaustiveSource(
        opened().instance().connect(CATALOG), type.matcher(), corpus, scratch);
  }

  /** Where files that are derived from the database belong. */
  public Path folder() {
    return file == null
        ? Path.of(System.getProperty("java.io.tmpdir"))
        : requireNonNull(file.path().getParent());
  }

  /** The Python engine's file, if a takeover kept one. */
  public Optional<Path> keptOriginal() {
    return Optional.ofNullable(file).map(DatabaseFile::original).filter(Files::exists);
  }

  /**
   * Lets DuckDB write a file and opens it. The file has no name by then, and what a kill leaves of
   * it is removed when the database is next opened.
   */
  public InputStream outgoing(Consumer<Path> writer) {
    try {
      Path outbox =
          Files.createTempDirectory(folder(), file == null ? "ere-" : file.outboxPrefix());
      try {
        Path written = outbox.resolve("outgoing");
        writer.accept(written);
        return Files.newInputStream(written);
      } finally {
        DatabaseFile.removeFolder(outbox);
      }
    } catch (IOException e) {
      throw DatabaseFile.fault(e);
    }
  }

  /** Writes a consistent copy to a new file, while commits go on. */
  public void copyTo(Path target) {
    String copy = "copy_" + UUID.randomUUID().toString().replace("-", "");
    try (Sql sql = connect()) {
      sql.execute("ATTACH %s AS %s (TYPE duckdb)".formatted(Sql.quote(target), copy));
      try {
        sql.inTransaction(
            () -> sql.execute("COPY FROM DATABASE %s TO %s".formatted(CATALOG, copy)));
        sql.execute("CHECKPOINT " + copy);
      } finally {
        sql.execute("DETACH " + copy);
      }
    }
  }

  /**
   * Replaces the file with one that never held the mentions that these changes erase, and reopens.
   * Deleting rows would not do: their bytes stay in free blocks and in the log.
   */
  public void rewrite(Changes erasure) {
    if (file == null) {
      opened().sql().inTransaction(() -> Erasure.inPlace(opened().sql(), erasure));
      return;
    }
    try {
      Sql next = opened().instance().attach(file.replacement(), "replacement", false);
      Erasure.copy(CATALOG, next, erasure);
      next.execute("CHECKPOINT");
      disconnect();
      file.swapInReplacement();
    } finally {
      reopen();
    }
  }

  /** Moves the log into the file, so that the file alone is the whole database. */
  public void checkpoint() {
    opened().sql().execute("CHECKPOINT");
  }

  private Open opened() {
    if (open == null) {
      throw new StoreFault("The database is closed.");
    }
    return open;
  }

  private void disconnect() {
    Open closing = open;
    open = null;
    if (closing != null) {
      closing.instance().close();
    }
  }

  @Override
  public void close() {
    try (file) {
      disconnect();
    }
  }
}
