package ere.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Starting another thread, and waiting for one. */
public final class Threads {
  private Threads() {}

  /** One that does not keep the process alive. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Throws what the work threw, as if it had run on this thread. */
  public static <T extends @Nullable Object> T join(CompletableFuture<T> work) {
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
