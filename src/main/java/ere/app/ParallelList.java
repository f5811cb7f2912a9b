package ere.app;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A list whose items are made on all cores, a few at a time and the first ones first. A thread that
 * asks for an item makes others rather than wait, so the work finds whichever core is free. The
 * making must wait for no other thread.
 */
public final class ParallelList<T> extends AbstractList<T> {
  private static final int HELPERS = Runtime.getRuntime().availableProcessors() - 1;

  /** A helper goes on until no list is open, so one call for each is all that needs to wait. */
  private static final Executor POOL =
      new ThreadPoolExecutor(
          HELPERS,
          Math.max(1, HELPERS),
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(Math.max(1, HELPERS)),
          task -> Threads.daemon("spread", task),
          new ThreadPoolExecutor.DiscardPolicy());

  /** The lists with chunks that nobody has begun, the most urgent first. */
  private static final Deque<ParallelList<?>> OPEN = new ConcurrentLinkedDeque<>();

  private final int size;
  private final int chunkSize;
  private final List<CompletableFuture<List<T>>> chunks = new ArrayList<>();
  private final List<Runnable> tasks = new ArrayList<>();
  private final AtomicInteger nextChunk = new AtomicInteger();

  private <I> ParallelList(List<I> inputs, int chunkSize, Function<List<I>, List<T>> making) {
    this.size = inputs.size();
    this.chunkSize = chunkSize;
    for (int from = 0; from < size; from += chunkSize) {
      List<I> chunk = inputs.subList(from, Math.min(size, from + chunkSize));
      chunks.add(CompletableFuture.supplyAsync(() -> making.apply(chunk), tasks::add));
    }
  }

  /** Starts making an item of each input. What that throws is thrown by {@link #get}. */
  public static <I, T> List<T> ahead(List<I> inputs, int chunkSize, Function<I, T> making) {
    ParallelList<T> items =
        new ParallelList<>(
            inputs,
            chunkSize,
            chunk -> {
              List<T> made = new ArrayList<>(chunk.size());
              for (I input : chunk) {
                made.add(making.apply(input));
              }
              return made;
            });
    items.share(OPEN::addLast);
    return items;
  }

  /**
   * Goes before all work that is done {@link #ahead}, and returns once no thread is at it any more.
   *
   * @param making gives an item for each of some inputs. What it throws is thrown by {@link #get}.
   */
  public static <I, T> List<T> now(
      List<I> inputs, int chunkSize, Function<List<I>, List<T>> making) {
    ParallelList<T> items = new ParallelList<>(inputs, chunkSize, making);
    items.share(OPEN::addFirst);
    for (CompletableFuture<List<T>> chunk : items.chunks) {
      items.workUntil(chunk);
      chunk.exceptionally(thrownByGet -> List.of()).join();
    }
    return items;
  }

  private void share(Consumer<ParallelList<?>> opening) {
    int wanted = Math.min(HELPERS, chunks.size() - 1);
    if (wanted > 0) {
      opening.accept(this);
    }
    for (int helper = 0; helper < wanted; helper++) {
      POOL.execute(
          () -> {
            while (makeAny()) {}
          });
    }
  }

  private static boolean makeAny() {
    for (ParallelList<?> open; (open = OPEN.peekFirst()) != null; ) {
      if (open.makeNext()) {
        return true;
      }
      OPEN.removeIf(other -> other.nextChunk.get() == other.tasks.size());
    }
    return false;
  }

  private boolean makeNext() {
    int next = nextChunk.getAndUpdate(taken -> Math.min(taken + 1, tasks.size()));
    if (next < tasks.size()) {
      tasks.get(next).run();
    }
    return next < tasks.size();
  }

  private void workUntil(CompletableFuture<?> chunk) {
    while (!chunk.isDone() && (makeNext() || makeAny())) {}
  }

  @Override
  public T get(int index) {
    CompletableFuture<List<T>> chunk = chunks.get(index / chunkSize);
    workUntil(chunk);
    return Threads.join(chunk).get(index % chunkSize);
  }

  @Override
  public int size() {
    return size;
  }
}
