package ere.adapter.file;

import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Failures of reading and writing files, in words for the user. */
final class FileFaults {
  private FileFaults() {}

  static InvalidInputException reading(Object file, IOException cause) {
    return new InvalidInputException("%s cannot be read: %s.".formatted(file, reason(cause)));
  }

  static RuntimeException writing(Object file, IOException cause) {
    String message = "Cannot write to %s: %s.".formatted(file, reason(cause));
    return cause instanceof NoSuchFileException || cause instanceof AccessDeniedException
        ? new InvalidInputException(message)
        : new StoreFault(message);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "it does not exist";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, "it is damaged or cut short");
  }
}
