package ere.profile;

import ere.domain.mention.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;

/** Times requests that reach a worker which has stored a corpus and is running. */
final class Arrivals {
  /** Sends mentions from a number on, and fills in their latencies in milliseconds. */
  private interface Load {
    void apply(Traffic traffic, int first, double[] latencies, Timeline timeline) throws Exception;
  }

  private final Options options;
  private final Corpus corpus;

  Arrivals(Options options, Corpus corpus) {
    this.options = options;
    this.corpus = corpus;
  }

  /** Each request waits for the answer to the one before. */
  List<Result> lone() throws Exception {
    return measure(
        "lone requests",
        options.probes,
        (traffic, first, latencies, timeline) -> {
          long began = System.nanoTime();
          for (int i = 0; i < latencies.length; i++) {
            byte[] request = traffic.next(corpus, first + i, Hints.NONE);
            long sent = System.nanoTime();
            traffic.send(request);
            byte[] response = traffic.take();
            latencies[i] = (System.nanoTime() - sent) / 1e6;
            traffic.check(response);
            timeline.reached(i + 1);
            Failure.unless(sent - began < options.timeout * 1e9, "Gave up: see --timeout.");
          }
        });
  }

  /**
   * Requests are due at even intervals, whatever the worker does. Latency counts from then, so a
   * stall shows in every request that it delays, even if it held up the sender too.
   */
  List<Result> steady() throws Exception {
    int count = Math.multiplyExact(options.rate, options.seconds);
    double interval = 1e9 / options.rate;
    return measure(
        options.rate + " a second",
        count,
        (traffic, first, latencies, timeline) -> {
          long began = System.nanoTime();
          FutureTask<?> sending =
              new FutureTask<>(() -> sendWhenDue(traffic, first, count, began, interval), true);
          new Thread(sending, "sender").start();
          try {
            for (int answered = 0; answered < count; timeline.reached(answered)) {
              List<byte[]> responses = new ArrayList<>(List.of(traffic.take()));
              responses.addAll(traffic.poll());
              long elapsed = System.nanoTime() - began;
              for (byte[] response : responses) {
                traffic.check(response);
                latencies[answered] = (elapsed - answered * interval) / 1e6;
                answered++;
              }
              Failure.unless(
                  elapsed / 1e9 < options.seconds + options.timeout, "Gave up: see --timeout.");
            }
            sending.get();
          } finally {
            sending.cancel(true);
          }
        });
  }

  private void sendWhenDue(Traffic traffic, int first, int count, long began, double interval) {
    for (int sent = 0; sent < count && !Thread.currentThread().isInterrupted(); ) {
      LockSupport.parkNanos(began + (long) (sent * interval) - System.nanoTime());
      int due = (int) Math.min(count, (System.nanoTime() - began) / interval + 1);
      traffic.send(corpus, first + sent, first + due);
      sent = due;
    }
  }

  private List<Result> measure(String name, int count, Load load) throws Exception {
    int stored = options.size(corpus, count);
    Result result = new Result(name).put("stored", stored).put("requests", count);
    try (Rig rig = new Rig(options)) {
      rig.traffic.send(corpus, 0, stored);
      Launch worker = rig.startRecorded();
      rig.traffic.awaitStored(worker, stored);
      double[] latencies = new double[count];
      try (Timeline timeline = new Timeline(options, rig, worker, stored)) {
        long began = System.nanoTime();
        load.apply(rig.traffic, stored, latencies, timeline);
        result.put("rate", count * 1e9 / (System.nanoTime() - began));
        timeline.finish(result, latencies, options.result(".jfr"));
      }
      Failure.unless(rig.traffic.collect().length == 0, "More responses than requests.");
    }
    return List.of(result);
  }
}
