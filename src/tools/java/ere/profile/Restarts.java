package ere.profile;

import java.io.IOException;
import java.util.List;

/** Times the way from starting the process to the ready line. */
final class Restarts {
  private Restarts() {}

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    int stored = options.size(corpus, 2);
    Result result = new Result("restart").put("stored", stored);
    try (Rig rig = new Rig(options)) {
      Launch loader = rig.start();
      result.put("ready_seconds.empty", loader.awaitReady());
      rig.traffic.send(corpus, 0, stored);
      rig.traffic.awaitStored(loader, stored);
      loader.close();

      Launch worker = restart(rig, corpus, stored, "after_kill", result);
      double signalled = worker.seconds();
      worker.terminate();
      result.put("stop_seconds", worker.seconds() - signalled);
      restart(rig, corpus, stored + 1, "after_sigterm", result);
    }
    return List.of(result);
  }

  /** Also times one request, which would show work that was put off until after the ready line. */
  private static Launch restart(Rig rig, Corpus corpus, int mention, String name, Result result)
      throws IOException {
    rig.traffic.send(corpus, mention, mention + 1);
    Launch worker = rig.start();
    result.put("ready_seconds." + name, worker.awaitReady());
    rig.traffic.awaitPublished(worker, 1);
    result.put("first_answer_seconds." + name, worker.seconds());
    result.put("anonymous_mb." + name, Proc.megabytes(worker.pid(), "RssAnon"));
    rig.traffic.collect();
    return worker;
  }
}
