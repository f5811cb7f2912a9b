package ere.app.table;

import ere.app.threads.Futures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Makes items on a thread of its own, a few ahead of the one that uses them. */
public final class ReadAhead<T> implements Cursor<T> {
  private final ExecutorService thread = Executors.newSingleThreadExecutor(ReadAhead::daemon);
  private final Cursor<T> items;
  private final Deque<CompletableFuture<Optional<T>>> ahead = new ArrayDeque<>();
  private boolean ended;

  public ReadAhead(Cursor<T> items) {
    this.items = items;
    request();
    request();
  }

  private static Thread daemon(Runnable task) {
    Thread daemon = new Thread(task, "read-ahead");
    daemon.setDaemon(true);
    return daemon;
  }

  private void request() {
    ahead.addLast(CompletableFuture.supplyAsync(this::make, thread));
  }

  private Optional<T> make() {
    if (ended) {
      return Optional.empty();
    }
    ended = true;
    T item = items.next();
    ended = item == null;
    return Optional.ofNullable(item);
  }

  @Override
  public @Nullable T next() {
    T item = Futures.join(ahead.removeFirst()).orElse(null);
    request();
    return item;
  }

  @Override
  public void close() {
    try {
      CompletableFuture.runAsync(items::close, thread).join();
    } finally {
      thread.shutdown();
    }
  }
}
