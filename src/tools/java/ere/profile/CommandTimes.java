package ere.profile;

import ere.domain.mention.Hints;
import ere.testing.ReconciliationClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Times every other way in, at a tenth of the size and at the whole. */
final class CommandTimes {
  /** In the order in which they run. */
  enum Task {
    CURATION,
    RESOLVE,
    HTML,
    WORKBOOK_OUT,
    WORKBOOK_IN,
    LINK_TO_FILE,
    EVALUATE,
    BACKFILL,
    EXPORT,
    EXPORT_CLUSTERS,
    EXPLAIN,
    STATUS,
    BACKUP,
    LINK,
    MATCH,
    SEARCH,
    SERVE,
    REVIEW,
    REBUILD,
    MERGE,
    TAKEOVER
  }

  /** They use the store that BACKFILL fills. */
  private static final Set<Task> NEED_A_STORE = EnumSet.range(Task.EXPORT, Task.MERGE);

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
    if (tasks.contains(Task.WORKBOOK_IN)) {
      tasks.add(Task.WORKBOOK_OUT);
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
      // Half of the questions are stored rows.
      int asked = size * 2 / 5;
      Corpus.generated(
              row -> corpus.mentions().apply((row + size - asked / 2) % corpus.available()))
          .writeCsv(rig.folder.resolve("questions.csv"), asked);
      for (Task task : tasks) {
        switch (task) {
          case CURATION -> curation();
          case SERVE -> serve(rig);
          case TAKEOVER -> takeover(csv);
          default -> command(rig, task);
        }
      }
    }
    return result;
  }

  private List<String> arguments(Task task, Rig rig) {
    String file = rig.folder + "/corpus.csv";
    String questions = rig.folder + "/questions.csv";
    String workbook = rig.folder + "/out.xlsx";
    String out = rig.folder + "/out.csv";
    String first = Corpus.triad(0).id().toString();
    String last = Corpus.triad(size - 1).id().toString();
    String name = corpus.mentions().apply(0).at("legal_name", 0);
    return switch (task) {
      case RESOLVE -> List.of("resolve", file, "--out", out);
      case HTML -> List.of("resolve", file, "--out", out, "--html", rig.folder + "/out.html");
      case WORKBOOK_OUT -> List.of("resolve", file, "--out", workbook);
      case WORKBOOK_IN -> List.of("resolve", workbook, "--out", out);
      case LINK_TO_FILE ->
          List.of("link", questions, "--to", file, "--to-column", "id=mention_id", "--out", out);
      case EVALUATE -> List.of("evaluate", file);
      case BACKFILL -> List.of("backfill", file, "--source", Corpus.triad(0).sourceId());
      case EXPORT -> List.of("export", "--out", out);
      case EXPORT_CLUSTERS -> List.of("export", "--clusters", "--out", out);
      case EXPLAIN -> List.of("explain", last, first);
      case STATUS -> List.of("status");
      case BACKUP -> List.of("backup", rig.folder + "/backup.duckdb");
      case LINK -> List.of("link", questions, "--to", rig.database.toString(), "--out", out);
      case MATCH -> List.of("match", "--", name);
      case SEARCH -> List.of("search", "--", name);
      case REVIEW -> List.of("review", "--out", rig.folder + "/cases.xlsx");
      case REBUILD -> List.of("rebuild", "--apply");
      case MERGE -> List.of("merge", first, last);
      case CURATION, SERVE, TAKEOVER ->
          throw new IllegalArgumentException(task + " is not one command.");
    };
  }

  private void command(Rig rig, Task task) throws IOException, InterruptedException {
    Launch launch = rig.command(arguments(task, rig));
    double megabytes = launch.awaitSuccess();
    String name = task.name().toLowerCase(Locale.ROOT);
    result.put("seconds." + name, launch.seconds()).put("anonymous_mb." + name, megabytes);
  }

  private void serve(Rig rig) throws IOException, InterruptedException {
    try (Launch server = rig.command(List.of("serve", "--port", "0"))) {
      result.put("seconds.serve", server.awaitLog(ReconciliationClient.READY));
      Linking.suggestions(
          ReconciliationClient.address(Files.readString(server.log())), corpus, result);
      result.put("anonymous_mb.serve", Proc.megabytes(server.pid(), "RssAnon"));
      server.terminate();
    }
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
