package ere.app.queue;

import ere.app.diagnostics.Time;
import ere.app.resolve.Resolver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Decodes a bite ahead of the deciding thread. That thread decodes too rather than wait, so the
 * work finds whichever core is free.
 */
final class Decoding {
  private static final int CHUNK = 32;

  private final List<RequestJob> jobs;
  private final List<FutureTask<?>> chunks = new ArrayList<>();
  private final AtomicInteger nextChunk = new AtomicInteger();

  Decoding(List<RequestJob> jobs, Wire wire, Resolver resolver, Time time, Executor helper) {
    this.jobs = jobs;
    for (int from = 0; from < jobs.size(); from += CHUNK) {
      List<RequestJob> chunk = jobs.subList(from, Math.min(jobs.size(), from + CHUNK));
      chunks.add(
          new FutureTask<>(
              () -> {
                for (RequestJob job : chunk) {
                  long began = time.nanos();
                  job.decode(wire, resolver);
                  job.parseNanos = time.nanos() - began;
                }
              },
              true));
    }
    if (chunks.size() > 1) {
      helper.execute(
          () -> {
            while (decodeNextChunk()) {}
          });
    }
  }

  RequestJob get(int index) {
    FutureTask<?> chunk = chunks.get(index / CHUNK);
    while (!chunk.isDone() && decodeNextChunk()) {}
    try {
      chunk.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error fatal) {
        throw fatal;
      }
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new QueueFault("interrupted");
    }
    return jobs.get(index);
  }

  private boolean decodeNextChunk() {
    int next = nextChunk.getAndIncrement();
    if (next < chunks.size()) {
      chunks.get(next).run();
    }
    return next < chunks.size();
  }
}
