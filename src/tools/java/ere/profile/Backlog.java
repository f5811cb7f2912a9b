package ere.profile;

import java.util.Arrays;
import java.util.List;

/** Times a queue that was filled beforehand, from the ready line to the last answer. */
final class Backlog {
  private static final long POLL_NANOS = 10_000_000;

  private Backlog() {}

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    Result result = new Result("backlog");
    try (Rig rig = new Rig(options)) {
      drain(options, corpus, rig, result);
    }
    return List.of(result);
  }

  private static void drain(Options options, Corpus corpus, Rig rig, Result result)
      throws Exception {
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
      timeline.finish(result, new double[0], options.result(".jfr"));
    }
    long[] clusters = rig.traffic.collect();
    Failure.unless(
        clusters.length == count, "%d responses to %d requests.", clusters.length, count);
    result.put("clusters", Arrays.stream(clusters).distinct().toArray().length);
  }
}
