package ere.profile;

import ere.profile.Options.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Runs another build and this one in turn, on the same work. */
final class Baseline {
  /** In the order in which they run. */
  enum Row {
    RESOLVE(Corpus.ENDLESS, Shape.ORDINARY, "seconds", "cpu_seconds"),
    BACKLOG(Corpus.ENDLESS, Shape.ORDINARY, "rate", "cpu_us.worker", "flatness"),
    BACKLOG_START(100_000, Shape.ORDINARY, "rate", "cpu_us.worker"),
    EPO_TURTLE(100_000, Shape.EPO_TURTLE, "rate", "cpu_us.worker"),
    EPO_XML(100_000, Shape.EPO_XML, "rate", "cpu_us.worker"),
    SAME_SIZE(10_000, Shape.SAME_SIZE, "rate", "cpu_us.worker"),
    MANY_NAMES(10_000, Shape.MANY_NAMES, "rate", "cpu_us.worker"),
    LOOK_ALIKES(10_000, Shape.LOOK_ALIKES, "rate", "cpu_us.worker"),
    LONE(25_000, Shape.ORDINARY, "latency_ms.p50", "latency_ms.p99"),
    RESTART(
        300_000,
        Shape.ORDINARY,
        "ready_seconds.empty",
        "ready_seconds.after_kill",
        "ready_seconds.after_sigterm");

    private final int mentions;
    private final Shape shape;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> figures;

    Row(int mentions, Shape shape, String... figures) {
      this.mentions = mentions;
      this.shape = shape;
      this.figures = List.of(figures);
    }

    /** The rows whose rates this one's is a share of. */
    private List<Row> yardsticks() {
      return switch (this) {
        case EPO_TURTLE, EPO_XML -> List.of(BACKLOG_START);
        case LOOK_ALIKES -> List.of(SAME_SIZE, MANY_NAMES);
        default -> List.of();
      };
    }

    private String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** As many as the real names of the evaluation data. */
  private static final int ALL_GENERATED = 423_743;

  private Baseline() {}

  static List<Result> run(Options options, Corpus ordinary) throws Exception {
    Set<Row> rows = rows(options);
    Path baseline = options.baseline.resolve("bin/ere");
    archiveClasses(options);

    Map<Row, Result> results = new LinkedHashMap<>();
    for (Row row : rows) {
      System.err.println("Measuring " + row.label());
      Corpus corpus = options.shaped(ordinary, row.shape);
      int all = options.files.isEmpty() ? ALL_GENERATED : ordinary.available();
      int limit = Math.min(row.mentions, Objects.requireNonNullElse(options.limit, all));
      List<Result> before = new ArrayList<>();
      List<Result> now = new ArrayList<>();
      for (int round = 0; round < options.rounds; round++) {
        before.add(measure(row, options.forRun(baseline, limit), corpus));
        now.add(measure(row, options.forRun(options.ere, limit), corpus));
      }
      Result result = new Result(row.label()).put("mentions", Math.min(limit, corpus.available()));
      for (String figure : row.figures) {
        put(result, figure.replace('.', '_'), median(before, figure), median(now, figure));
      }
      for (Row yardstick : row.yardsticks()) {
        for (String build : List.of(".baseline", ".present")) {
          result.put(
              "of_" + yardstick.label() + build,
              result.figures().get("rate" + build)
                  / results.get(yardstick).figures().get("rate" + build));
        }
      }
      results.put(row, result);
    }
    return List.copyOf(results.values());
  }

  private static Set<Row> rows(Options options) {
    Set<Row> rows = EnumSet.allOf(Row.class);
    if (!options.rows.isEmpty()) {
      rows.retainAll(options.rows);
      options.rows.forEach(row -> rows.addAll(row.yardsticks()));
    } else if (options.notices == null) {
      rows.removeAll(Set.of(Row.EPO_TURTLE, Row.EPO_XML));
      System.err.println("epo_turtle and epo_xml are left out: they need --notices.");
    }
    return rows;
  }

  /** An archive fits one Java, and the last one may have been made for another. */
  private static void archiveClasses(Options options) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(options.ere.toAbsolutePath().resolveSibling("ere-archive").toString());
    options.chooseJava(builder.environment());
    try (Launch archive = new Launch(builder, options.result("-archive.log"), options.timeout)) {
      archive.awaitSuccess();
    }
  }

  private static Result measure(Row row, Options options, Corpus corpus) throws Exception {
    return switch (row) {
      case RESOLVE -> resolve(options, corpus);
      case LONE -> new Arrivals(options, corpus).lone().get(0);
      case RESTART -> Restarts.run(options, corpus).get(0);
      default -> Backlog.run(options, corpus).get(0);
    };
  }

  private static Result resolve(Options options, Corpus corpus) throws Exception {
    try (Rig rig = new Rig(options)) {
      Path csv = rig.folder.resolve("corpus.csv");
      corpus.writeCsv(csv, options.size(corpus, 0));
      double cpuBefore = Proc.cpuSecondsOfEndedChildren();
      Launch launch =
          rig.command(List.of("resolve", csv.toString(), "--out", rig.folder + "/resolved.csv"));
      launch.awaitSuccess();
      return new Result("resolve")
          .put("seconds", launch.seconds())
          .put("cpu_seconds", Proc.cpuSecondsOfEndedChildren() - cpuBefore);
    }
  }

  /** The gain is above 1 when the present code is the better. */
  private static void put(Result result, String figure, double baseline, double present) {
    boolean moreIsBetter = figure.equals("rate") || figure.equals("flatness");
    result
        .put(figure + ".baseline", baseline)
        .put(figure + ".present", present)
        .put(figure + ".gain", moreIsBetter ? present / baseline : baseline / present);
  }

  private static double median(List<Result> rounds, String figure) {
    double[] values =
        rounds.stream()
            .mapToDouble(round -> round.figures().getOrDefault(figure, Double.NaN))
            .toArray();
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
