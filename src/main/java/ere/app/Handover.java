package ere.app;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The place for one item between the two threads of {@link Flow#ahead}. Used once. */
final class Handover<T> {
  private final Lock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private @Nullable T waiting;

  /** Whether either side has stopped. */
  private boolean ended;

  void run(Flow<T> items, Consumer<T> action) {
    CompletableFuture<Void> making =
        CompletableFuture.runAsync(
            () -> make(items), task -> Threads.daemon("ahead", task).start());
    try {
      for (T item; (item = take()) != null; ) {
        action.accept(item);
      }
    } finally {
      end();
      // The maker may be using what the caller is about to close.
      making.exceptionally(thrownBelow -> null).join();
    }
    Threads.join(making);
  }

  private void make(Flow<T> items) {
    try {
      items.forEach(this::put);
    } finally {
      end();
    }
  }

  private void put(T item) {
    lock.lock();
    try {
      while (waiting != null && !ended) {
        changed.awaitUninterruptibly();
      }
      if (ended) {
        throw new CancellationException();
      }
      waiting = item;
      changed.signal();
    } finally {
      lock.unlock();
    }
  }

  private @Nullable T take() {
    lock.lock();
    try {
      while (waiting == null && !ended) {
        changed.awaitUninterruptibly();
      }
      T item = waiting;
      waiting = null;
      changed.signal();
      return item;
    } finally {
      lock.unlock();
    }
  }

  private void end() {
    lock.lock();
    try {
      ended = true;
      changed.signal();
    } finally {
      lock.unlock();
    }
  }
}
