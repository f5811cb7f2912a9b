package ere.adapter.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A private folder that is removed on closing, or when the process is interrupted. */
public final class TempFolder implements AutoCloseable {
  private static final int ATTEMPTS = 10;

  private final Path path;
  private final Thread hook = new Thread(this::remove, "remove-temporary-files");

  private TempFolder(Path path) {
    this.path = path;
  }

  public static TempFolder create() {
    return in(Path.of(System.getProperty("java.io.tmpdir")));
  }

  static TempFolder in(Path parent) {
    try {
      TempFolder folder = new TempFolder(Files.createTempDirectory(parent, ".ere-"));
      Runtime.getRuntime().addShutdownHook(folder.hook);
      return folder;
    } catch (IOException e) {
      throw FileFaults.writing(parent, e);
    }
  }

  public Path resolve(String name) {
    return path.resolve(name);
  }

  /** Tries again, since other threads go on making files while the process shuts down. */
  private void remove() {
    for (int attempt = 0; attempt < ATTEMPTS && Files.exists(path); attempt++) {
      try (Stream<Path> files = Files.walk(path)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(file);
        }
      } catch (IOException | UncheckedIOException e) {
        LoggerFactory.getLogger(TempFolder.class).debug("{} could not be removed yet.", path);
      }
    }
  }

  @Override
  public void close() {
    remove();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      LoggerFactory.getLogger(TempFolder.class).debug("Closed while the process shuts down.");
    }
  }
}
