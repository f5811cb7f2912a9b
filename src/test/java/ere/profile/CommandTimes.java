package ere.profile;

import ere.domain.mention.Hints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Times every other way in, at a tenth of the size and at the whole. */
final class CommandTimes {
  /**
   * In the order in which they run. Those from EXPORT to BACKUP use the store that BACKFILL fills.
   */
  enum Task {
    CURATION,
    RESOLVE,
    EVALUATE,
    BACKFILL,
    EXPORT,
    EXPLAIN,
    STATUS,
    BACKUP,
    REVIEW,
    REBUILD,
    TAKEOVER
  }

  private static final Set<Task> NEED_A_STORE =
      Set.of(Task.EXPORT, Task.EXPLAIN, Task.STATUS, Task.BACKUP, Task.REVIEW, Task.REBUILD);

  private final Options options;
  private final Corpus corpus;
  private final int size;
  private final Result result;

  private CommandTimes(Options options, Corpus corpus, int size) {
    this.options = options;
    this.corpus = corpus;
    this.size = size;
    this.result = new Result("commands at " + size);
  }

  static List<Result> run(Options options, Corpus corpus) throws Exception {
    int size = options.size(corpus, 0);
    Failure.unless(size >= 100, "The commands need 100 mentions or more.");
    Set<Task> tasks = new TreeSet<>(options.only.isEmpty() ? List.of(Task.values()) : options.only);
    if (!Collections.disjoint(tasks, NEED_A_STORE)) {
      tasks.add(Task.BACKFILL);
    }
    if (corpus.mentions().apply(0).present(Generator.ENTITY).isEmpty()
        && tasks.remove(Task.EVALUATE)) {
      System.err.println("evaluate is left out: only the ordinary generated corpus has labels.");
    }
    Result small = new CommandTimes(options, corpus, size / 10).time(tasks);
    Result large = new CommandTimes(options, corpus, size).time(tasks);
    Result growth = new Result("growth for ten times the size");
    large
        .figures()
        .forEach(
            (name, value) ->
                growth.put(name, value / small.figures().getOrDefault(name, Double.NaN)));
    return List.of(small, large, growth);
  }

  private Result time(Set<Task> tasks) throws Exception {
    try (Rig rig = new Rig(options)) {
      Path csv = rig.folder.resolve("corpus.csv");
      corpus.writeCsv(csv, size);
      String file = csv.toString();
      for (Task task : tasks) {
        switch (task) {
          case CURATION -> curation();
          case RESOLVE -> command(rig, "resolve", file, "--out", rig.folder + "/resolved.csv");
          case EVALUATE -> command(rig, "evaluate", file);
          case BACKFILL -> command(rig, "backfill", file, "--source", Corpus.triad(0).sourceId());
          case EXPORT -> command(rig, "export", "--out", rig.folder + "/export.csv");
          case EXPLAIN ->
              command(
                  rig,
                  "explain",
                  Corpus.triad(size - 1).id().toString(),
                  Corpus.triad(0).id().toString());
          case STATUS -> command(rig, "status");
          case BACKUP -> command(rig, "backup", rig.folder + "/backup.duckdb");
          case REVIEW -> command(rig, "review", "--out", rig.folder + "/cases.xlsx");
          case REBUILD -> command(rig, "rebuild", "--apply");
          case TAKEOVER -> takeover(csv);
        }
      }
    }
    return result;
  }

  private void command(Rig rig, String... arguments) throws IOException, InterruptedException {
    Launch launch = rig.command(List.of(arguments));
    double megabytes = launch.awaitSuccess();
    result
        .put("seconds." + arguments[0], launch.seconds())
        .put("anonymous_mb." + arguments[0], megabytes);
  }

  private void takeover(Path csv) throws Exception {
    try (Rig rig = new Rig(options)) {
      OldDatabase.write(csv, rig.database);
      Launch worker = rig.start();
      result
          .put("seconds.takeover", worker.awaitReady())
          .put("anonymous_mb.takeover", Proc.megabytes(worker.pid(), "RssAnon"));
    }
  }

  /** The first mentions make one cluster, and the one after them stands outside it. */
  private void curation() throws IOException {
    Generator generator = new Generator(options.seed);
    Corpus cluster =
        Corpus.generated(number -> number < size ? generator.branch(0) : generator.prefixed(0));
    List<String> founder = List.of(Corpus.triad(0).id().toString());
    try (Rig rig = new Rig(options)) {
      rig.traffic.send(cluster, 0, size + 1);
      Launch worker = rig.start();
      long[] placed = rig.traffic.awaitStored(worker, size + 1);
      Failure.unless(
          Arrays.stream(placed, 0, size).allMatch(id -> id == placed[0]),
          "Equal mentions made several clusters.");
      Hints propose = new Hints(founder, List.of());
      decide(rig, worker, "accept", rig.traffic.next(cluster, size - 1, propose), 0);
      decide(rig, worker, "assign", rig.traffic.next(cluster, size, propose), 0);
      decide(
          rig,
          worker,
          "founder_leaves",
          rig.traffic.next(cluster, 0, new Hints(List.of(), founder)),
          size);
    }
  }

  private void decide(Rig rig, Launch worker, String name, byte[] request, int notifications) {
    long began = System.nanoTime();
    rig.traffic.send(request);
    rig.traffic.awaitPublished(worker, 1 + notifications);
    result.put("curation_ms." + name, (System.nanoTime() - began) / 1e6);
    Failure.unless(
        rig.traffic.published() == 1 + notifications, "Too many notifications after %s.", name);
    rig.traffic.collect();
  }
}
