package ere.app;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;

/** Puts a failure into words that hold no mention content. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null
        && (failure instanceof CompletionException || failure instanceof UncheckedIOException)) {
      return describe(cause);
    }
    if (failure instanceof OutOfMemoryError) {
      return "Out of memory. Give a larger heap, for instance with JAVA_TOOL_OPTIONS=-Xmx1g.";
    }
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + " does not exist.";
    }
    if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied.";
    }
    boolean meantForUsers =
        failure instanceof InvalidInputException
            || failure instanceof MachineFault
            || isOfTheSystem(failure);
    return meantForUsers
        ? String.valueOf(failure.getMessage())
        : "Internal error: " + Bugs.describe(failure);
  }

  /**
   * The JDK's own messages name files and causes. A parser's, which may be an IOException too,
   * quote content.
   */
  private static boolean isOfTheSystem(Throwable failure) {
    return failure instanceof IOException && failure.getClass().getName().startsWith("java.");
  }
}
