package ere.app.threads;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Waiting for another thread. */
public final class Futures {
  private Futures() {}

  /** Throws what the work threw, as if it had run on this thread. */
  public static <T> T join(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error fatal) {
        throw fatal;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
