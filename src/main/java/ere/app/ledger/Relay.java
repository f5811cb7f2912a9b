package ere.app.ledger;

import ere.app.threads.Futures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * Hands items, in order and in batches, to a thread of its own, never more than a few batches
 * ahead. A failure on that thread is thrown on the one that hands over.
 */
final class Relay<T> implements AutoCloseable {
  private static final int BATCH = 256;
  private static final int BATCH_BYTES = 1 << 18;
  private static final int BATCHES_AHEAD = 16;

  private final Consumer<List<T>> receiver;
  private final ExecutorService thread;
  private final Deque<CompletableFuture<Void>> handedOver = new ArrayDeque<>();
  private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
  private long batchBytes;
  private List<T> batch = new ArrayList<>(BATCH);

  Relay(String name, Consumer<List<T>> receiver) {
    this.receiver = receiver;
    this.thread = Executors.newSingleThreadExecutor(task -> new Thread(task, name));
  }

  /** {@code bytes} is about how much of the heap the item holds, where that may be much. */
  void accept(T item, int bytes) {
    batch.add(item);
    batchBytes += bytes;
    if (batch.size() == BATCH || batchBytes >= BATCH_BYTES) {
      batchBytes = 0;
      List<T> full = batch;
      batch = new ArrayList<>(BATCH);
      last = last.thenRunAsync(() -> receiver.accept(full), thread);
      handedOver.add(last);
      if (handedOver.size() > BATCHES_AHEAD) {
        Futures.join(handedOver.remove());
      }
    }
  }

  /** Returns once every item is received. */
  void finish() {
    Futures.join(last);
    receiver.accept(batch);
  }

  /** Waits for the thread, which may be writing to tables that the caller is about to free. */
  @Override
  public void close() {
    last.exceptionally(alreadyThrown -> null).join();
    thread.shutdown();
  }
}
