package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The state of a running worker at one moment.
 *
 * @param answered the timed requests whose answers were seen in Redis
 * @param counted the requests in the worker's metrics, which follow a moment later
 * @param counters totals over the counted requests
 */
record Sample(
    long nanos,
    int answered,
    double counted,
    Map<String, Double> counters,
    Map<String, Double> cpu,
    Map<String, Double> levels) {
  private static final double MEGABYTE = 1 << 20;
  private static final Pattern STAGE =
      Pattern.compile("ere_stage_seconds_total\\{stage=\"(\\w+)\"}");

  /**
   * Of a worker that has answered nothing yet. A first scrape is slow, and would miss its start.
   */
  static Sample atStart(Rig rig, Launch worker) {
    return new Sample(System.nanoTime(), 0, 0, Map.of(), cpu(rig, worker), Map.of());
  }

  static Sample take(Rig rig, Launch worker, int answered) throws IOException {
    long nanos = System.nanoTime();
    Map<String, Double> cpu = cpu(rig, worker);
    Map<String, Double> metrics = scrape(rig.httpPort);
    Map<String, Double> levels = new LinkedHashMap<>();
    levels.put("memory_mb.heap", metric(metrics, "ere_heap_used_bytes") / MEGABYTE);
    levels.put("memory_mb.anonymous", Proc.megabytes(worker.pid(), "RssAnon"));
    levels.put("memory_mb.resident", Proc.megabytes(worker.pid(), "VmRSS"));
    levels.put("files_mb.database", rig.database.toFile().length() / MEGABYTE);
    levels.put("files_mb.wal", Path.of(rig.database + ".wal").toFile().length() / MEGABYTE);
    levels.put("files_mb.log", worker.log().toFile().length() / MEGABYTE);
    levels.put("catalog_objects", metric(metrics, "ere_catalog_objects"));

    Map<String, Double> counters = new LinkedHashMap<>();
    double counted = 0;
    for (Map.Entry<String, Double> series : metrics.entrySet()) {
      var stage = STAGE.matcher(series.getKey());
      if (stage.matches()) {
        counters.put("stage_us." + stage.group(1), series.getValue() * 1e6);
      } else if (series.getKey().startsWith("ere_requests_total{")) {
        counted += series.getValue();
      }
    }
    counters.put("pairs_per_mention", metric(metrics, "ere_pairs_total"));
    return new Sample(nanos, answered, counted, counters, cpu, levels);
  }

  Sample at(long otherNanos) {
    return new Sample(otherNanos, answered, counted, counters, cpu, levels);
  }

  private static Map<String, Double> cpu(Rig rig, Launch worker) {
    Map<String, Double> cpu = new LinkedHashMap<>();
    cpu.put("cpu_us.worker", Proc.cpuSeconds(worker.pid()) * 1e6);
    cpu.put("cpu_us.redis", Proc.cpuSeconds(rig.redis.pid()) * 1e6);
    cpu.put("cpu_us.harness", Proc.cpuSeconds(ProcessHandle.current().pid()) * 1e6);
    return cpu;
  }

  private static double metric(Map<String, Double> metrics, String name) {
    Failure.unless(metrics.containsKey(name), "The worker has no metric %s.", name);
    return metrics.get(name);
  }

  /** By series, labels included. */
  private static Map<String, Double> scrape(int port) throws IOException {
    URLConnection http =
        URI.create("http://127.0.0.1:" + port + "/metrics")
            .toURL()
            .openConnection(java.net.Proxy.NO_PROXY);
    http.setConnectTimeout(5_000);
    http.setReadTimeout(60_000);
    Map<String, Double> metrics = new LinkedHashMap<>();
    try (InputStream body = http.getInputStream()) {
      new String(body.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .forEach(
              line -> {
                int gap = line.lastIndexOf(' ');
                metrics.put(line.substring(0, gap), Double.valueOf(line.substring(gap + 1)));
              });
    }
    return metrics;
  }
}
