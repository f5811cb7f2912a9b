package ere.runtime;

import java.util.concurrent.CompletableFuture;

/** The request to stop, which a signal or a test makes and a worker honours. */
public final class Shutdown {
  private final CompletableFuture<Void> requested = new CompletableFuture<>();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private volatile boolean graceful;

  /** SIGTERM and SIGINT end the process at once, unless {@link #deferSignals} was called. */
  public static Shutdown onSignals() {
    Shutdown shutdown = new Shutdown();
    Runtime.getRuntime().addShutdownHook(new Thread(shutdown::finish, "shutdown"));
    return shutdown;
  }

  private void finish() {
    if (graceful && !status.isDone()) {
      request();
      // The JVM would otherwise exit with 128 plus the signal's number.
      Runtime.getRuntime().halt(status.join());
    }
  }

  public void request() {
    requested.complete(null);
  }

  /**
   * From now on a signal only makes the request, and the command's own status is the exit status.
   */
  public void deferSignals() {
    graceful = true;
  }

  boolean isRequested() {
    return requested.isDone();
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public void onRequest(Runnable stop) {
    requested.thenRun(stop);
  }

  public void exit(int code) {
    status.complete(code);
    if (!isRequested()) {
      System.exit(code);
    }
  }
}
