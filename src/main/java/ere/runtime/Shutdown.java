package ere.runtime;

import ere.app.operation.Caller;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The request to stop, which a signal or a test makes and a worker honours. */
public final class Shutdown {
  private static final long SECONDS_TO_STOP = 10;

  private final CompletableFuture<Void> requested = new CompletableFuture<>();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private volatile long patienceSeconds;

  /** SIGTERM and SIGINT end the process at once, unless {@link #deferSignals} was called. */
  public static Shutdown onSignals() {
    Shutdown shutdown = new Shutdown();
    Runtime.getRuntime().addShutdownHook(new Thread(shutdown::finish, "shutdown"));
    return shutdown;
  }

  private void finish() {
    if (patienceSeconds > 0 && !status.isDone()) {
      request();
      // The JVM would otherwise exit with 128 plus the signal's number.
      Runtime.getRuntime()
          .halt(status.completeOnTimeout(1, patienceSeconds, TimeUnit.SECONDS).join());
    }
  }

  public void request() {
    requested.complete(null);
  }

  /**
   * From now on a signal only makes the request, and the command's own status is the exit status.
   */
  public void deferSignals() {
    patienceSeconds = Long.MAX_VALUE;
  }

  /** The same for a few seconds, in which an operation can stop and say how far it got. */
  public <R> Caller<R> stopping(Consumer<R> results) {
    patienceSeconds = SECONDS_TO_STOP;
    return new Caller<>(results, requested);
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
