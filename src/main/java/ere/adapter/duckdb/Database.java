package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.TempFolder;
import ere.app.resolve.CandidateSource;
import ere.app.resolve.OffHeapTables;
import ere.app.store.Storage;
import ere.app.store.Store;
import ere.app.store.StoreFault;
import ere.app.store.StoreReader;
import ere.app.store.StoredRows;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Our DuckDB database, open and locked against other processes. */
public final class Database implements Storage {
  private static final String IN_MEMORY = ":memory:";

  private final DatabaseSettings settings;
  private final @Nullable DatabaseFile file;

  /** Where a database in memory spills. */
  private final @Nullable TempFolder scratch;

  private final Path spillFolder;
  private volatile @Nullable Open open;

  private record Open(DuckDbInstance instance, Sql sql, Store store) {}

  private Database(DatabaseSettings settings) {
    this.settings = settings;
    file = settings.path() == null ? null : DatabaseFile.lock(settings.path());
    scratch = file == null ? TempFolder.create() : null;
    spillFolder =
        Objects.requireNonNullElse(
            settings.tempDir(),
            file == null ? requireNonNull(scratch).resolve("spilled") : file.spillFolder());
  }

  /**
   * Opens the database, first creating, migrating or importing it if need be.
   *
   * @throws ere.app.store.StoreBusy while another process has it
   * @throws UnusableDatabase if it is foreign, damaged or newer
   */
  public static Database open(DatabaseSettings settings, Importer importer, String author) {
    Database database = new Database(settings);
    DatabaseFile file = database.file;
    try {
      if (file == null) {
        DuckDbInstance instance = new DuckDbInstance(settings, database.spillFolder);
        Sql sql = instance.attach(IN_MEMORY);
        Schema.create(sql, author);
        database.use(instance, sql);
      } else {
        database.prepare(file, importer, author);
        database.reopen();
      }
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  private void prepare(DatabaseFile file, Importer importer, String author) {
    file.recover();
    DatabaseKind kind = DatabaseKind.of(file, settings, importer);
    if (kind == DatabaseKind.OLDER) {
      try (DuckDbInstance instance = new DuckDbInstance(settings.forRecovery(), spillFolder)) {
        Sql sql = instance.attach(file.path());
        Schema.migrate(sql, author);
        sql.execute("CHECKPOINT");
      }
    } else if (kind != DatabaseKind.OURS) {
      try (DuckDbInstance instance = new DuckDbInstance(settings, spillFolder)) {
        Sql next = instance.attach(file.replacement(), "replacement", false);
        Schema.create(next, author);
        file.shareAccess();
        if (kind == DatabaseKind.IMPORTABLE) {
          importer.copy(instance.attach(file.path(), "former", true), next, author);
        }
        next.execute("CHECKPOINT");
      }
      if (kind == DatabaseKind.IMPORTABLE) {
        file.keepOriginal();
      }
      file.swapInReplacement();
    }
  }

  private void use(DuckDbInstance instance, Sql sql) {
    open =
        new Open(
            instance,
            sql,
            new DuckDbStore(sql, file == null ? () -> {} : file::shareAccessWithLog));
  }

  @Override
  public void reopen() {
    if (file == null) {
      opened().instance().interruptReaders(false);
      return;
    }
    disconnect();
    file.recover();
    DuckDbInstance instance = new DuckDbInstance(settings, spillFolder);
    try {
      Sql sql = instance.attach(file.path());
      // Commits are durable without it, and a file that turns out damaged must stay as it is.
      sql.execute("PRAGMA disable_checkpoint_on_shutdown");
      use(instance, sql);
    } catch (RuntimeException e) {
      instance.close();
      throw e;
    }
  }

  @Override
  public Store store() {
    return opened().store();
  }

  @Override
  public StoreReader reader() {
    return new DuckDbReader(connect(), DuckDbReader.PAGE_MENTIONS, folder());
  }

  @Override
  public StoredRows rows() {
    return new DuckDbRows(connect());
  }

  /** A connection for reading, which the caller closes. */
  Sql connect() {
    return opened().sql().interruptible();
  }

  @Override
  public void interruptReaders() {
    Open now = open;
    if (now != null) {
      now.instance().interruptReaders(true);
    }
  }

  public CandidateSource exhaustiveSource(
      EntityType type, CandidateSource.Corpus corpus, OffHeapTables tables) {
    return new ExhaustiveSource(
        opened().instance().connect("memory"), type.matcher(), corpus, tables);
  }

  /** Where files that are derived from the database belong. */
  public Path folder() {
    return file == null ? TempFolder.system() : requireNonNull(file.path().getParent());
  }

  @Override
  public List<String> keptCopies() {
    return Stream.ofNullable(file)
        .map(DatabaseFile::original)
        .filter(Files::exists)
        .map(Path::toString)
        .toList();
  }

  /** The file has no name by the time that it is read. */
  @Override
  public InputStream backup() {
    try (TempFolder outbox = TempFolder.in(folder())) {
      Path copy = outbox.resolve("backup");
      try (Attached next = new Attached(copy, Set.of())) {
        next.catchUp();
      }
      return Files.newInputStream(copy);
    } catch (IOException e) {
      throw DatabaseFile.fault(e);
    }
  }

  @Override
  public Replacement without(Set<Integer> mentions) {
    if (file == null) {
      return new Attached(IN_MEMORY, mentions);
    }
    file.dropReplacement();
    Replacement next = new Attached(file.replacement(), mentions);
    file.shareAccess();
    return next;
  }

  /** A second database in the same DuckDB, which is filled from ours. */
  private final class Attached implements Replacement {
    private final Open original = opened();
    private final Object location;
    private final Sql sql;
    private final TableCopy copy;
    private boolean swapped;

    Attached(Object location, Set<Integer> erased) {
      this.location = location;
      try (Sql attached = original.instance().attach(location)) {
        sql = attached.interruptible();
      }
      try {
        copy = new TableCopy(original.sql().catalog(), sql, erased);
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }

    @Override
    public long catchUp() {
      return copy.catchUp();
    }

    @Override
    public Store store() {
      return new DuckDbStore(sql, () -> {});
    }

    @Override
    public void swapIn() {
      DuckDbInstance instance = original.instance();
      sql.execute("CHECKPOINT");
      swapped = true;
      instance.detach(original.sql());
      if (file == null) {
        sql.close();
        use(instance, instance.connect(sql.catalog()));
      } else {
        instance.detach(sql);
        file.swapInReplacement();
        use(instance, instance.attach(file.path()));
      }
    }

    @Override
    public void close() {
      // After a reopening, DuckDB has let go of it already and its file is gone.
      if (!swapped && original.equals(open)) {
        original.instance().detach(sql);
        if (file != null && location.equals(file.replacement())) {
          file.dropReplacement();
        }
      }
    }
  }

  @Override
  public void checkpoint() {
    opened().sql().execute("CHECKPOINT");
  }

  @Override
  public long catalogObjects() {
    try (Sql sql = connect()) {
      return sql.number(
          "SELECT (SELECT count(*) FROM duckdb_tables()) + (SELECT count(*) FROM duckdb_views() WHERE NOT internal) + (SELECT count(*) FROM duckdb_indexes())");
    }
  }

  private Open opened() {
    Open now = open;
    if (now == null) {
      throw new StoreFault("The database is closed.");
    }
    return now;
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
    try (file;
        scratch) {
      disconnect();
    }
  }
}
