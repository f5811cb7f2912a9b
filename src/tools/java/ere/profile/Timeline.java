package ere.profile;

import ere.app.queue.RequestLog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Samples a worker from now on, on a thread of its own, and then works out each window's figures.
 */
final class Timeline implements AutoCloseable {
  private static final long SETTLE_NANOS = 50_000_000;
  private static final Pattern BITE = Pattern.compile("batch_size=(\\d+) total_ms=([\\d.]+)");

  private final Options options;
  private final Rig rig;
  private final Launch worker;
  private final int before;
  private final Instant began = Instant.now();
  private final List<Sample> samples = new ArrayList<>();
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final ScheduledFuture<?> sampling;
  private volatile int answered;

  /** The worker has answered {@code before} requests, which are not timed. */
  Timeline(Options options, Rig rig, Launch worker, int before) throws IOException {
    this.options = options;
    this.rig = rig;
    this.worker = worker;
    this.before = before;
    samples.add(before == 0 ? Sample.atStart(rig, worker) : settled().at(System.nanoTime()));
    long nanos = (long) (options.window * 1e9);
    sampling = timer.scheduleWithFixedDelay(this::sample, nanos, nanos, TimeUnit.NANOSECONDS);
  }

  /** How many of the timed requests have been answered. */
  void reached(int count) {
    answered = count;
  }

  private void sample() {
    try {
      samples.add(Sample.take(rig, worker, answered));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A sample in which the metrics have caught up with the answers. */
  private Sample settled() throws IOException {
    for (long since = System.nanoTime(); ; worker.pause(since, SETTLE_NANOS)) {
      Sample sample = Sample.take(rig, worker, answered);
      if (sample.counted() >= before + answered) {
        return sample;
      }
    }
  }

  /**
   * Stops the worker and adds to the result.
   *
   * @param latencies of each timed request in milliseconds, or none for a backlog
   */
  void finish(Result result, double[] latencies, Path recording)
      throws IOException, InterruptedException, ExecutionException {
    long end = System.nanoTime();
    Instant ended = Instant.now();
    if (!sampling.cancel(false)) {
      sampling.get();
    }
    timer.shutdown();
    Failure.unless(timer.awaitTermination(2, TimeUnit.MINUTES), "A sample hangs.");
    // A sliver of a last window would hold a whole bite, and show a rate that never was.
    if (samples.size() > 1
        && end - samples.get(samples.size() - 1).nanos() < options.window * 1e9 / 2) {
      samples.remove(samples.size() - 1);
    }
    samples.add(settled().at(end));
    if (options.jfr) {
      rig.saveRecording(worker, recording);
      result.hotMethods().addAll(HotMethods.read(recording, began, ended));
    }
    worker.terminate();

    NavigableMap<Integer, LoggedBite> bites = bites();
    Sample first = samples.get(0);
    for (int i = 1; i < samples.size(); i++) {
      Sample from = samples.get(i - 1);
      Sample to = samples.get(i);
      Result window =
          new Result("")
              .put("seconds", (to.nanos() - first.nanos()) / 1e9)
              .put("answered", to.answered())
              .put("rate", (to.answered() - from.answered()) * 1e9 / (to.nanos() - from.nanos()));
      describe(window, from, to, latencies, bites);
      result.windows().add(window.figures());
    }
    describe(result, first, samples.get(samples.size() - 1), latencies, bites);
    result
        .put("anonymous_mb.second_fifth", peakAnonymous(answered / 5, answered / 5 * 2))
        .put("anonymous_mb.last_fifth", peakAnonymous(answered / 5 * 4, answered))
        .put("anonymous_mb.peak", peakAnonymous(0, answered));
  }

  private static void describe(
      Result result,
      Sample from,
      Sample to,
      double[] latencies,
      NavigableMap<Integer, LoggedBite> allBites) {
    if (latencies.length > 0) {
      result.putSpread("latency_ms", Arrays.copyOfRange(latencies, from.answered(), to.answered()));
    }
    Collection<LoggedBite> bites =
        allBites.subMap(from.answered(), false, to.answered(), true).values();
    result.putSpread("bite_size", bites.stream().mapToDouble(LoggedBite::size).toArray());
    result.putSpread("bite_ms", bites.stream().mapToDouble(LoggedBite::millis).toArray());
    to.counters()
        .forEach(
            (name, total) ->
                result.put(
                    name,
                    (total - from.counters().getOrDefault(name, 0.0))
                        / (to.counted() - from.counted())));
    to.cpu()
        .forEach(
            (name, total) ->
                result.put(
                    name, (total - from.cpu().get(name)) / (to.answered() - from.answered())));
    to.levels().forEach(result::put);
  }

  private double peakAnonymous(int fromAnswered, int toAnswered) {
    return samples.stream()
        .skip(1)
        .filter(sample -> sample.answered() >= fromAnswered && sample.answered() <= toAnswered)
        .mapToDouble(sample -> sample.levels().get("memory_mb.anonymous"))
        .max()
        .orElse(Double.NaN);
  }

  private record LoggedBite(int size, double millis) {}

  /** By the number of timed requests answered once each was over. The timed ones come last. */
  private NavigableMap<Integer, LoggedBite> bites() throws IOException {
    List<LoggedBite> logged;
    try (Stream<String> lines = Files.lines(worker.log())) {
      logged =
          lines
              .filter(line -> line.contains(RequestLog.END_OF_BITE))
              .flatMap(line -> BITE.matcher(line).results())
              .map(
                  bite ->
                      new LoggedBite(
                          Integer.parseInt(bite.group(1)), Double.parseDouble(bite.group(2))))
              .toList();
    }
    NavigableMap<Integer, LoggedBite> bites = new TreeMap<>();
    int end = answered;
    for (int i = logged.size() - 1; i >= 0 && end > 0; i--) {
      bites.put(end, logged.get(i));
      end -= logged.get(i).size();
    }
    return bites;
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
