package ere.app.operation;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Takes an operation's results, and may go before it ends. The operation then stops at its next
 * turn, with {@link Stopped}.
 */
public record Caller<R>(Consumer<R> results, CompletableFuture<Void> gone) implements Consumer<R> {
  @Override
  public void accept(R result) {
    results.accept(result);
  }

  /** It never completes for a consumer that is no caller. */
  public static CompletableFuture<Void> going(Consumer<?> results) {
    return results instanceof Caller<?> caller ? caller.gone : new CompletableFuture<>();
  }
}
