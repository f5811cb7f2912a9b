package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.FileAccess;
import ere.adapter.file.TempFolder;
import ere.app.store.StoreBusy;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The database file and its neighbours, held under a lock of their own, which outlasts closing
 * DuckDB to replace the file.
 *
 * <p>A replacement is built as {@code .new}. Renaming it to {@code .ready} commits it: from then
 * on, whoever takes the lock finishes the swap. A kill at any point leaves the old file or the new
 * one.
 */
final class DatabaseFile implements AutoCloseable {
  /**
   * Closing any channel of a file drops the process's lock on it, so a held one is never opened
   * twice.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private static final List<String> RESERVED =
      List.of(".new", ".ready", ".copying", ".wal", ".lock", ".sock");

  private final Path path;
  private final FileChannel lock;

  private DatabaseFile(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  static DatabaseFile lock(Path given) {
    try {
      Path path = locate(given);
      if (Files.isDirectory(path)) {
        throw new InvalidInputException("The database path " + given + " is a folder, not a file.");
      }
      if (RESERVED.stream().anyMatch(path.toString()::endsWith)) {
        throw new InvalidInputException(
            "A database's name cannot end in %s, since files of such names beside another database are replaced or removed. Choose another name than %s."
                .formatted(String.join(", ", RESERVED), given));
      }
      // Early releases of Java 17 refuse to "create" a link to a folder.
      if (!Files.isDirectory(requireNonNull(path.getParent()))) {
        Files.createDirectories(path.getParent());
      }
      Path real = path.getParent().toRealPath().resolve(path.getFileName());
      if (!HELD.add(real)) {
        throw busy();
      }
      try {
        return new DatabaseFile(real, locked(real));
      } catch (IOException | StoreBusy e) {
        HELD.remove(real);
        throw e;
      }
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private static FileChannel locked(Path database) throws IOException {
    Path path = beside(database, ".lock");
    boolean fresh = Files.notExists(path);
    FileChannel channel =
        FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (fresh) {
      // One that root makes must not lock the worker's user out.
      FileAccess.copy(database, path);
      path.toFile().setWritable(true);
    }
    if (channel.tryLock() == null) {
      channel.close();
      throw busy();
    }
    return channel;
  }

  private static StoreBusy busy() {
    return new StoreBusy("Another process has the database open.");
  }

  /** Through any link, so that all names of one file share a lock and a swap replaces the file. */
  static Path locate(Path given) {
    try {
      Path path = Files.exists(given) ? given.toRealPath() : given.toAbsolutePath();
      // DuckDB takes the rest for a URL's query, and puts the log where we would not look for it.
      if (path.toString().contains("?")) {
        throw new InvalidInputException(
            "The database path " + path + " has a question mark, which DuckDB cannot use.");
      }
      return path;
    } catch (IOException e) {
      throw fault(e);
    }
  }

  Path path() {
    return path;
  }

  Path spillFolder() {
    return beside(path, ".tmp");
  }

  /** Where a takeover keeps the Python engine's file. */
  Path original() {
    return beside(path, ".original");
  }

  Path replacement() {
    return beside(path, ".new");
  }

  boolean isEmpty() {
    return path.toFile().length() == 0;
  }

  /** Finishes a committed swap, and drops what an interrupted run left, which may hold content. */
  void recover() {
    try {
      if (Files.exists(beside(path, ".ready"))) {
        Files.deleteIfExists(log(path));
        move(beside(path, ".ready"), path);
      }
      dropReplacement();
      Files.deleteIfExists(beside(path, ".copying"));
      TempFolder.removeAbandoned(requireNonNull(path.getParent()));
      if (Files.isDirectory(spillFolder())) {
        try (var spilled = Files.newDirectoryStream(spillFolder(), "duckdb_temp_*")) {
          for (Path file : spilled) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException e) {
      throw fault(e);
    }
  }

  void dropReplacement() {
    try {
      Files.deleteIfExists(replacement());
      Files.deleteIfExists(log(replacement()));
    } catch (IOException e) {
      throw fault(e);
    }
  }

  /**
   * A replacement is as private as the database, and one made by root must not lock the worker's
   * user out.
   */
  void shareAccess() {
    FileAccess.copy(path, replacement());
    FileAccess.copy(path, log(replacement()));
  }

  /** DuckDB makes a new log after each checkpoint, as open as the process's defaults allow. */
  void shareAccessWithLog() {
    FileAccess.copy(path, log(path));
  }

  /** DuckDB must have closed both files. */
  void swapInReplacement() {
    try {
      if (Files.exists(log(replacement()))) {
        throw new IOException("the new file was not written out in full");
      }
      shareAccess();
      move(replacement(), beside(path, ".ready"));
    } catch (IOException e) {
      throw fault(e);
    }
    recover();
  }

  /** Copies the file and its log to {@link #original}. DuckDB must have closed it. */
  void keepOriginal() {
    try {
      if (Files.exists(original()) && Files.mismatch(original(), path) >= 0) {
        throw new InvalidInputException(
            "Taking over %s would overwrite %s, which differs from it. Move that file away."
                .formatted(path, original()));
      }
      if (Files.exists(log(path))) {
        copy(log(path), log(original()));
      }
      copy(path, original());
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private void copy(Path from, Path to) throws IOException {
    Path partial = Files.copy(from, beside(path, ".copying"), StandardCopyOption.REPLACE_EXISTING);
    force(partial);
    move(partial, to);
  }

  private void move(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    // Windows cannot open a folder, and needs no such step.
    if (FileAccess.isPosix(path)) {
      force(requireNonNull(path.getParent()));
    }
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file, Files.isDirectory(file) ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  private static Path log(Path database) {
    return beside(database, ".wal");
  }

  private static Path beside(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }

  static StoreFault fault(IOException e) {
    return new StoreFault("The database's folder (DUCKDB_PATH) cannot be used: " + e);
  }

  @Override
  public void close() {
    if (lock.isOpen()) {
      try {
        lock.close();
      } catch (IOException e) {
        throw fault(e);
      } finally {
        HELD.remove(path);
      }
    }
  }
}
