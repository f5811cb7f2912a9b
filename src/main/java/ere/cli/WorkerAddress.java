package ere.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where in Redis the holder of a database listens. The worker writes a random address beside the
 * file, so a command reaches the worker of that very file, under whatever path each of them sees
 * it.
 */
final class WorkerAddress {
  private static final String IN_MEMORY = "memory";

  private WorkerAddress() {}

  /** For the process that holds the database. */
  static String publish(@Nullable Path database) throws IOException {
    if (database == null) {
      return IN_MEMORY;
    }
    String address = UUID.randomUUID().toString();
    Files.deleteIfExists(file(database));
    Files.writeString(file(database), address, StandardOpenOption.CREATE_NEW);
    return address;
  }

  /** That of the last worker, which may be gone. */
  static Optional<String> of(@Nullable Path database) throws IOException {
    try {
      return Optional.of(database == null ? IN_MEMORY : Files.readString(file(database)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private static Path file(Path database) throws IOException {
    return Path.of(database.toRealPath() + ".worker");
  }
}
