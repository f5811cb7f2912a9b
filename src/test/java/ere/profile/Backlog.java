package ere.profile;

import ere.adapter.config.ConfigFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Times a queue that was filled beforehand, from the ready line to the last answer. */
final class Backlog {
  private static final long POLL_NANOS = 10_000_000;

  private Backlog() {}

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    Result result = new Result("backlog");
    try (Rig rig = new Rig(options)) {
      drain(options, corpus, rig, result, options.result(".jfr"));
    }
    return List.of(result);
  }

  /** The same backlog with the shortlist, and with the exhaustive source. */
  static List<Result> compare(Options options, Corpus corpus) throws Exception {
    Result shortlist = new Result("shortlist");
    Result exhaustive = new Result("exhaustive");
    long[] fast;
    long[] full;
    try (Rig rig = new Rig(options)) {
      fast = drain(options, corpus, rig, shortlist, options.result("-shortlist.jfr"));
    }
    try (Rig rig = new Rig(options)) {
      String given = rig.settings.get("RESOLVER_CONFIG_PATH");
      String yaml =
          given == null
              ? ConfigFile.bundled("resolver.yaml").text()
              : Files.readString(Path.of(given));
      String without = yaml.replaceFirst("(?m)^shortlist: \\{.*\\R", "");
      Failure.unless(!without.equals(yaml), "The configuration has no shortlist line to remove.");
      rig.settings.put(
          "RESOLVER_CONFIG_PATH",
          Files.writeString(rig.folder.resolve("resolver.yaml"), without).toString());
      full = drain(options, corpus, rig, exhaustive, options.result("-exhaustive.jfr"));
    }
    Result both =
        new Result("shortlist against exhaustive")
            .put("rate_ratio", shortlist.figures().get("rate") / exhaustive.figures().get("rate"))
            .put(
                "placed_differently",
                IntStream.range(0, fast.length).filter(i -> fast[i] != full[i]).toArray().length);
    return List.of(shortlist, exhaustive, both);
  }

  /** Returns the cluster of each mention. */
  private static long[] drain(
      Options options, Corpus corpus, Rig rig, Result result, Path recording) throws Exception {
    int count = options.size(corpus, 0);
    Failure.unless(count > 0, "A backlog needs mentions.");
    rig.traffic.send(corpus, 0, count);
    if (options.shape == Options.Shape.REPEATS) {
      Launch loader = rig.start();
      rig.traffic.awaitStored(loader, count);
      loader.terminate();
      rig.traffic.send(corpus, 0, count);
    }
    Launch worker = rig.startRecorded();
    double ready = worker.awaitReady();
    long began = System.nanoTime();
    try (Timeline timeline = new Timeline(options, rig, worker, 0)) {
      // Answers come a bite at a time, so the end of a fifth is interpolated between two bites.
      double[] fifths = new double[6];
      int next = 1;
      int publications = 0;
      double seconds = 0;
      for (int seen = 0; seen < count; ) {
        worker.pause(began, POLL_NANOS);
        int published = count - rig.traffic.unanswered();
        if (published > seen) {
          double now = (System.nanoTime() - began) / 1e9;
          for (; next <= 5 && count / 5.0 * next <= published; next++) {
            fifths[next] =
                seconds + (now - seconds) * (count / 5.0 * next - seen) / (published - seen);
          }
          publications++;
          seen = published;
          seconds = now;
          timeline.reached(seen);
        }
      }
      result
          .put("mentions", count)
          .put("ready_seconds", ready)
          .put("seconds", seconds)
          .put("rate", count / seconds);
      // Fifths within one bite would always seem flat.
      if (publications >= 5) {
        result.put("flatness", (fifths[2] - fifths[1]) / (seconds - fifths[4]));
      }
      timeline.finish(result, new double[0], recording);
    }
    long[] clusters = rig.traffic.collect();
    Failure.unless(
        clusters.length == count, "%d responses to %d requests.", clusters.length, count);
    result.put("clusters", Arrays.stream(clusters).distinct().toArray().length);
    return clusters;
  }
}
