package ere.adapter.http;

import ere.app.queue.BiteReport;
import ere.app.queue.Health;
import ere.app.queue.Observer;
import ere.app.queue.Refusal;
import ere.app.queue.RequestJob;
import ere.app.resolve.Outcome;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The worker's figures for Prometheus. Every label's values are words of ours, never a request's.
 */
public final class Metrics implements Observer {
  static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;
  private static final double[] SECONDS = {
    0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 300, 3600
  };
  private static final double NANOS_A_SECOND = 1e9;

  /** A sender's clock that is further off than this would drown the sum. */
  private static final Duration LONGEST_WAIT = Duration.ofDays(1);

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Counter requests = counter("ere_requests_total", "Requests answered.", "result");
  private final Counter pairs = counter("ere_pairs_total", "Pairs scored.");
  private final Counter cuts =
      counter("ere_shortlists_cut_total", "New mentions whose shortlist ran out of budget.");
  private final Counter stages =
      counter("ere_stage_seconds_total", "Time spent in each stage.", "stage");
  private final Counter interruptions =
      counter(
          "ere_interruptions_total",
          "Times that a fault of Redis or DuckDB interrupted the service.");
  private final Counter rewinds =
      counter(
          "ere_queue_rewinds_total",
          "Times that Redis had lost our state, or gone back to an earlier one.");
  private final Histogram bites =
      histogram("ere_bite_seconds", "Time from a bite's claim to its answers.");
  private final Histogram waits =
      histogram("ere_queue_wait_seconds", "Time from a request's timestamp to its claim.");
  private volatile int biteLimit;

  /** {@code lengths} gives those of the Redis lists by name, or none while Redis is away. */
  public Metrics(Health health, Supplier<Map<String, Long>> lengths) {
    gauge("ere_ready", "1 while requests are being served.", () -> health.isReady() ? 1 : 0);
    gauge("ere_bite_limit", "The most requests that the last bite could take.", () -> biteLimit);
    gauge(
        "ere_heap_used_bytes",
        "Java heap in use.",
        () -> Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    GaugeWithCallback.builder()
        .name("ere_queue_length")
        .help("Messages in each Redis list.")
        .labelNames("list")
        .callback(
            gauge -> lengths.get().forEach((list, length) -> gauge.call((double) length, list)))
        .register(registry);
    // An alert on an increase needs the zero before it.
    Stream.concat(
            Stream.of("new", "joined", "repeat"),
            Arrays.stream(Refusal.values()).map(Metrics::word))
        .forEach(requests::initLabelValues);
  }

  /** The size of DuckDB's catalog would show objects that are made and never dropped. */
  public void watchStore(Supplier<OptionalLong> catalogObjects, Supplier<OptionalLong> outbox) {
    gaugeIfKnown("ere_catalog_objects", "Tables, views and indexes in DuckDB.", catalogObjects);
    gaugeIfKnown("ere_outbox_mentions", "Mentions whose notification is still to be sent.", outbox);
  }

  private void gaugeIfKnown(String name, String help, Supplier<OptionalLong> value) {
    GaugeWithCallback.builder()
        .name(name)
        .help(help)
        .callback(gauge -> value.get().ifPresent(count -> gauge.call((double) count)))
        .register(registry);
  }

  private Counter counter(String name, String help, String... labels) {
    return Counter.builder()
        .name(name)
        .help(help)
        .labelNames(labels)
        .withoutExemplars()
        .register(registry);
  }

  private Histogram histogram(String name, String help) {
    return Histogram.builder()
        .name(name)
        .help(help)
        .classicOnly()
        .classicUpperBounds(SECONDS)
        .withoutExemplars()
        .register(registry);
  }

  private void gauge(String name, String help, LongSupplier value) {
    gaugeIfKnown(name, help, () -> OptionalLong.of(value.getAsLong()));
  }

  @Override
  public void serving(boolean serving) {
    if (!serving) {
      interruptions.inc();
    }
  }

  @Override
  public void queueRewound() {
    rewinds.inc();
  }

  @Override
  public void finished(BiteReport bite) {
    biteLimit = bite.limit();
    bites.observe(seconds(bite.totalNanos()));
    Map.of(
            "claim",
            bite.claimNanos(),
            "parse",
            bite.parseNanos(),
            "resolve",
            bite.resolveNanos(),
            "persist",
            bite.persistNanos(),
            "respond",
            bite.respondNanos())
        .forEach((stage, nanos) -> stages.labelValues(stage).inc(seconds(nanos)));
    long created = 0;
    long joined = 0;
    long repeated = 0;
    long scored = 0;
    long cut = 0;
    for (RequestJob job : bite.jobs()) {
      Outcome outcome = job.outcome();
      Outcome.Scoring scoring = outcome == null ? null : outcome.scoring();
      Refusal refusal = job.refusal();
      if (refusal != null) {
        requests.labelValues(word(refusal)).inc();
      } else if (scoring == null) {
        repeated++;
      } else if (scoring.joined()) {
        joined++;
      } else {
        created++;
      }
      if (scoring != null) {
        scored += scoring.pairs();
        cut += scoring.shortlistCut() ? 1 : 0;
      }
      bite.queueWait(job).ifPresent(this::waited);
    }
    pairs.inc(scored);
    cuts.inc(cut);
    requests.labelValues("new").inc(created);
    requests.labelValues("joined").inc(joined);
    requests.labelValues("repeat").inc(repeated);
  }

  private void waited(Duration wait) {
    waits.observe(seconds((wait.compareTo(LONGEST_WAIT) > 0 ? LONGEST_WAIT : wait).toNanos()));
  }

  private static String word(Refusal refusal) {
    return refusal.name().toLowerCase(Locale.ROOT);
  }

  private static double seconds(long nanos) {
    return Math.max(0, nanos) / NANOS_A_SECOND;
  }

  byte[] scrape() throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrometheusTextFormatWriter.create().write(text, registry.scrape());
    return text.toByteArray();
  }
}
