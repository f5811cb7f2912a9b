package ere.adapter.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A private folder that is removed on closing, or when the process is interrupted. Its maker holds
 * a lock on a file in it, so one that a kill left behind can be told from one that is in use.
 */
public final class TempFolder implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TempFolder.class);
  private static final String PREFIX = ".ere-";
  private static final String LOCK = ".in-use";
  private static final int ATTEMPTS = 10;

  /** A folder without a lock file may be one that is just being made. */
  private static final Duration GRACE = Duration.ofMinutes(1);

  /** Looking at a lock of this process would release it, so its own folders are known by name. */
  private static final String OWN_PREFIX =
      PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

  private final Path path;
  private final FileChannel lock;
  private final Thread hook = new Thread(this::removeOwn, "remove-temporary-files");

  private TempFolder(Path path) throws IOException {
    this.path = path;
    // Under its name only once it is locked.
    Path unnamed = path.resolve(LOCK + ".new");
    lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    lock.lock();
    Files.move(unnamed, path.resolve(LOCK), StandardCopyOption.ATOMIC_MOVE);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException e) {
      // A worker that is told to stop while it starts gets here, and closes the folder itself.
      LOG.debug("Made while the process shuts down.");
    }
  }

  /** The folder for temporary files. */
  public static Path system() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  public static TempFolder create() {
    return in(system());
  }

  public static TempFolder in(Path parent) {
    removeAbandoned(parent);
    try {
      return new TempFolder(Files.createTempDirectory(parent, OWN_PREFIX));
    } catch (IOException e) {
      throw FileFaults.writing(parent.equals(system()) ? parent + " (TMPDIR)" : parent, e);
    }
  }

  /** Removes what killed processes have left in a folder, as far as this user may. */
  public static void removeAbandoned(Path parent) {
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "*[0-9]")) {
      for (Path folder : folders) {
        if (!String.valueOf(folder.getFileName()).startsWith(OWN_PREFIX) && isAbandoned(folder)) {
          remove(folder);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      LOG.debug("{} could not be searched for abandoned folders.", parent);
    }
  }

  private static boolean isAbandoned(Path folder) {
    Path lockFile = folder.resolve(LOCK);
    try {
      // Another user could swap parts of their folder for links while root removes it.
      if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) || !FileAccess.isOwn(folder)) {
        return false;
      }
      if (Files.notExists(lockFile)) {
        return Files.getLastModifiedTime(folder).toInstant().plus(GRACE).isBefore(Instant.now());
      }
      try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE)) {
        return channel.tryLock() != null;
      }
    } catch (IOException | OverlappingFileLockException e) {
      return false;
    }
  }

  public Path resolve(String name) {
    return path.resolve(name);
  }

  private void removeOwn() {
    remove(path);
  }

  /** Tries again, since other threads go on making files while the process shuts down. */
  private static void remove(Path folder) {
    for (int attempt = 0; attempt < ATTEMPTS && Files.exists(folder); attempt++) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(file);
        }
      } catch (IOException | UncheckedIOException e) {
        LOG.debug("{} could not be removed yet.", folder);
      }
    }
  }

  @Override
  public void close() {
    try (lock) {
      removeOwn();
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IOException | IllegalStateException e) {
      LOG.debug("Closed while the process shuts down.");
    }
  }
}
