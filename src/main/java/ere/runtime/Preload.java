package ere.runtime;

import ere.adapter.duckdb.NativeLibrary;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Slow initialisations, done on another core while the main thread reads the settings. */
public final class Preload {
  private Preload() {}

  /** Every command needs DuckDB's native library, but for the two that usually open no store. */
  public static void database(String[] args) {
    if (args.length == 0 || !List.of("resolve", "send").contains(args[0])) {
      start(NativeLibrary::load);
    }
  }

  /** A failure is dropped here: the thread that needs the result meets it again, and reports it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void start(Runnable work) {
    CompletableFuture.runAsync(work, task -> daemon("preload", task).start());
  }

  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
