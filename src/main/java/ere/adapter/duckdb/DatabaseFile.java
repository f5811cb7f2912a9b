package ere.adapter.duckdb;

import static java.util.Objects.requireNonNull;

import ere.app.store.StoreBusy;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * The database file and its neighbours, held under a lock of their own, which outlasts closing
 * DuckDB to replace the file.
 *
 * <p>A replacement is built as {@code .new}. Renaming it to {@code .ready} commits it: from then
 * on, whoever takes the lock finishes the swap. A kill at any point leaves the old file or the new
 * one.
 */
final class DatabaseFile implements AutoCloseable {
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
      // Early releases of Java 17 refuse to "create" a link to a folder.
      if (!Files.isDirectory(requireNonNull(path.getParent()))) {
        Files.createDirectories(path.getParent());
      }
      FileChannel channel =
          FileChannel.open(
              beside(path, ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!tryLock(channel)) {
        channel.close();
        throw new StoreBusy("Another process has the database open.");
      }
      return new DatabaseFile(path, channel);
    } catch (IOException e) {
      throw fault(e);
    }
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

  /** The database, and the names beside it that a start reads, replaces or removes. */
  static List<Path> withNeighbours(Path path) {
    return Stream.of("", ".wal", ".lock", ".new", ".new.wal", ".ready", ".copying")
        .map(suffix -> beside(path, suffix))
        .toList();
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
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

  /** Starts the name of each folder in which a backup or an export is being written. */
  String outboxPrefix() {
    return path.getFileName() + ".outgoing-";
  }

  static void removeFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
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
      Files.deleteIfExists(replacement());
      Files.deleteIfExists(log(replacement()));
      Files.deleteIfExists(beside(path, ".copying"));
      try (var outboxes =
          Files.newDirectoryStream(
              requireNonNull(path.getParent()),
              file -> file.getFileName().toString().startsWith(outboxPrefix()))) {
        for (Path outbox : outboxes) {
          removeFolder(outbox);
        }
      }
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

  /** DuckDB must have closed both files. */
  void swapInReplacement() {
    try {
      if (Files.exists(log(replacement()))) {
        throw new IOException("the new file was not written out in full");
      }
      if (Files.exists(path)
          && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        inheritAccess();
      }
      move(replacement(), beside(path, ".ready"));
    } catch (IOException e) {
      throw fault(e);
    }
    recover();
  }

  /** An erasure run by root must not lock the worker's user out. Only root may give a file away. */
  private void inheritAccess() throws IOException {
    PosixFileAttributes former = Files.readAttributes(path, PosixFileAttributes.class);
    PosixFileAttributeView next =
        requireNonNull(Files.getFileAttributeView(replacement(), PosixFileAttributeView.class));
    next.setPermissions(former.permissions());
    try {
      next.setGroup(former.group());
      next.setOwner(former.owner());
    } catch (FileSystemException e) {
      LoggerFactory.getLogger(DatabaseFile.class)
          .warn("The new {} belongs to this user, and no longer to {}.", path, former.owner());
    }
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
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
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
    return new StoreFault("The database's folder cannot be used: " + e);
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw fault(e);
    }
  }
}
