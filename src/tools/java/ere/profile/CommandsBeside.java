package ere.profile;

import ere.domain.mention.Hints;
import java.util.List;

/**
 * Times lone requests while each command runs in the worker, to show how long one can be held up.
 */
final class CommandsBeside {
  private static final long PAUSE_NANOS = 20_000_000;
  private static final int MOST_REQUESTS = 100_000;

  private CommandsBeside() {}

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    int stored = options.size(corpus, MOST_REQUESTS);
    Result result = new Result("commands beside a worker").put("stored", stored);
    try (Rig rig = new Rig(options)) {
      rig.traffic.send(corpus, 0, stored);
      Launch worker = rig.start();
      rig.traffic.awaitStored(worker, stored);
      int next = stored;
      rig.traffic.send(rig.traffic.next(corpus, next++, Hints.NONE));
      String erased = rig.traffic.check(rig.traffic.take()).triad().id().toString();
      List<List<String>> commands =
          List.of(
              List.of("status"),
              List.of("review"),
              List.of("export", "--out", rig.folder.resolve("export.csv").toString()),
              List.of("backup", rig.folder.resolve("backup.duckdb").toString()),
              List.of("rebuild", "--apply"),
              List.of("forget", erased));
      for (List<String> arguments : commands) {
        Launch command = rig.command(arguments);
        double longest = 0;
        while (command.isAlive()) {
          byte[] request = rig.traffic.next(corpus, next++, Hints.NONE);
          long sent = System.nanoTime();
          rig.traffic.send(request);
          rig.traffic.check(rig.traffic.take());
          longest = Math.max(longest, (System.nanoTime() - sent) / 1e9);
          worker.pause(sent, PAUSE_NANOS);
        }
        command.awaitSuccess();
        result.put("seconds." + arguments.get(0), command.seconds());
        result.put("longest_wait_seconds." + arguments.get(0), longest);
      }
    }
    return List.of(result);
  }
}
