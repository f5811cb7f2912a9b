package ere.app.threads;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * A list whose items are made on all cores, a few at a time and the first ones first. A thread that
 * asks for an item makes others rather than wait, so the work finds whichever core is free.
 */
public final class Spread<T> extends AbstractList<T> {
  private static final int HELPERS = Runtime.getRuntime().availableProcessors() - 1;
  private static final Executor POOL =
      Executors.newFixedThreadPool(Math.max(1, HELPERS), Spread::daemon);

  private final int size;
  private final int chunkSize;
  private final List<CompletableFuture<List<T>>> chunks = new ArrayList<>();
  private final List<Runnable> tasks = new ArrayList<>();
  private final AtomicInteger nextChunk = new AtomicInteger();

  /**
   * Starts at once.
   *
   * @param making gives an item for each of some inputs. What it throws is thrown by {@link #get}.
   */
  public <I> Spread(List<I> inputs, int chunkSize, Function<List<I>, List<T>> making) {
    this.size = inputs.size();
    this.chunkSize = chunkSize;
    for (int from = 0; from < size; from += chunkSize) {
      List<I> chunk = inputs.subList(from, Math.min(size, from + chunkSize));
      chunks.add(CompletableFuture.supplyAsync(() -> making.apply(chunk), tasks::add));
    }
    for (int helper = 0; helper < Math.min(HELPERS, chunks.size() - 1); helper++) {
      POOL.execute(this::makeRest);
    }
  }

  /** For items that gain nothing by being made together. */
  public static <I, T> Spread<T> each(List<I> inputs, int chunkSize, Function<I, T> making) {
    return new Spread<>(
        inputs,
        chunkSize,
        chunk -> {
          List<T> made = new ArrayList<>(chunk.size());
          for (I input : chunk) {
            made.add(making.apply(input));
          }
          return made;
        });
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "spread");
    thread.setDaemon(true);
    return thread;
  }

  /** Returns once no thread works on it any more, whether or not all items could be made. */
  public Spread<T> finish() {
    makeRest();
    chunks.forEach(chunk -> chunk.exceptionally(thrownByGet -> List.of()).join());
    return this;
  }

  private void makeRest() {
    while (makeNext()) {}
  }

  private boolean makeNext() {
    int next = nextChunk.getAndIncrement();
    if (next < chunks.size()) {
      tasks.get(next).run();
    }
    return next < chunks.size();
  }

  @Override
  public T get(int index) {
    CompletableFuture<List<T>> chunk = chunks.get(index / chunkSize);
    while (!chunk.isDone() && makeNext()) {}
    return Futures.join(chunk).get(index % chunkSize);
  }

  @Override
  public int size() {
    return size;
  }
}
