package ere.profile;

import ere.domain.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The harness's command line. */
@Command(
    name = "make profile ARGS=",
    showDefaultValues = true,
    sortOptions = false,
    description = "Measures the built worker through a private Redis.")
final class Options implements Cloneable {
  private static final int DEFAULT_GENERATED = 25_000;
  private static final Set<Shape> GENERATED_SHAPES =
      EnumSet.range(Shape.ONE_NAME, Shape.LOOK_ALIKES);

  enum Mode {
    BACKLOG,
    BASELINE,
    LONE,
    STEADY,
    RESTART,
    COMMANDS,
    BESIDE,
    LINK,
    CSV
  }

  enum Shape {
    ORDINARY,
    REPEATS,
    PADDED,
    EPO_TURTLE,
    EPO_XML,
    SAME_SIZE,
    ONE_NAME,
    ONE_PREFIX,
    MANY_ADDRESSES,
    MANY_NAMES,
    LOOK_ALIKES
  }

  @Parameters(
      index = "0",
      paramLabel = "MODE",
      defaultValue = "BACKLOG",
      description = "${COMPLETION-CANDIDATES}, in any case.")
  Mode mode;

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "The corpus. Without files it is generated.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--limit",
      description =
          "Mentions to time, or to store beforehand: by default all in the files, or 25000.")
  Integer limit;

  @Option(names = "--shape", description = "${COMPLETION-CANDIDATES}.")
  Shape shape = Shape.ORDINARY;

  @Option(
      names = "--notices",
      paramLabel = "FOLDER",
      description = "ePO notices in Turtle, for the shapes and rows epo_turtle and epo_xml.")
  Path notices;

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "ROW",
      description = "baseline: some of ${COMPLETION-CANDIDATES}.")
  List<Baseline.Row> rows = new ArrayList<>();

  @Option(
      names = "--rounds",
      description = "baseline: runs of each build, of which the median counts.")
  int rounds = 1;

  @Option(
      names = "--baseline",
      paramLabel = "FOLDER",
      description = "baseline: the built checkout or installation to compare with.")
  Path baseline;

  @Option(names = "--seed", description = "For generating and shuffling.")
  long seed = 1;

  @Option(names = "--probes", description = "lone: requests to time.")
  int probes = 2_000;

  @Option(names = "--rate", description = "steady: requests a second.")
  int rate = 2_000;

  @Option(names = "--seconds", description = "steady: how long.")
  int seconds = 30;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "JOB",
      description = "commands: some of ${COMPLETION-CANDIDATES}.")
  List<CommandTimes.Task> only = new ArrayList<>();

  @Option(names = "--window", description = "Seconds between samples.")
  double window = 1;

  @Option(names = "--timeout", description = "Seconds after which any one wait fails.")
  int timeout = 1_800;

  @Option(
      names = "--jvm",
      paramLabel = "FLAG",
      description = "For the worker's JVM, as in --jvm=-Xmx256m.")
  List<String> jvm = new ArrayList<>();

  @Option(names = "--java", paramLabel = "FOLDER", description = "The worker's JAVA_HOME.")
  Path java;

  @Option(names = "--env", paramLabel = "NAME=VALUE", description = "A setting for the worker.")
  Map<String, String> environment = new HashMap<>();

  @Option(names = "--jfr", description = "Record a flight-recorder profile of the worker.")
  boolean jfr;

  @Option(names = "--ere", description = "The start script.")
  Path ere = Path.of("bin/ere");

  @Option(
      names = "--out",
      description = "The folder for results, and for the database while it runs.")
  Path out = Path.of("target/profile");

  @Option(names = "--name", description = "Of the result files: by default the mode.")
  String name;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  void check() {
    if (Stream.of(rounds, probes, rate, seconds, timeout, window)
            .anyMatch(value -> !(value.doubleValue() > 0))
        || (limit != null && limit < 0)) {
      throw new InvalidInputException("Counts, rates and times must be above zero.");
    }
    if (java != null && !Files.isExecutable(java.resolve("bin/java"))) {
      throw new InvalidInputException("--java: " + java + " has no bin/java.");
    }
    if (mode == Mode.BASELINE
        && (baseline == null || !Files.isExecutable(baseline.resolve("bin/ere")))) {
      throw new InvalidInputException("--baseline must name a folder with bin/ere.");
    }
    if (rows.contains(Baseline.Row.EPO_TURTLE) || rows.contains(Baseline.Row.EPO_XML)) {
      noticeFolder();
    }
  }

  Corpus corpus() {
    if (!files.isEmpty() && GENERATED_SHAPES.contains(shape)) {
      throw new InvalidInputException("This shape is generated, and takes no files.");
    }
    if (shape == Shape.REPEATS && mode != Mode.BACKLOG) {
      throw new InvalidInputException("Repeats are a shape of backlog only.");
    }
    if (shape != Shape.ORDINARY && mode == Mode.BASELINE) {
      throw new InvalidInputException("Each row of baseline has its own shape: choose --rows.");
    }
    return shaped(
        files.isEmpty() ? Corpus.generated(new Generator(seed)::mention) : Corpus.read(files, seed),
        shape);
  }

  Corpus shaped(Corpus ordinary, Shape wanted) {
    Generator generator = new Generator(seed);
    return switch (wanted) {
      case ORDINARY, REPEATS -> ordinary;
      case PADDED -> ordinary.withPadding();
      case EPO_TURTLE -> Notices.asTurtle(noticeFolder(), ordinary, seed);
      case EPO_XML -> Notices.asRdfXml(noticeFolder(), ordinary, seed);
      case SAME_SIZE -> ordinary.asLongAs(Corpus.generated(generator::lookAlikes));
      case ONE_NAME -> Corpus.generated(number -> generator.branch(0));
      case ONE_PREFIX -> Corpus.generated(generator::prefixed);
      case MANY_ADDRESSES -> Corpus.generated(generator::branch);
      case MANY_NAMES -> Corpus.generated(generator::manyNames);
      case LOOK_ALIKES -> Corpus.generated(generator::lookAlikes);
    };
  }

  private Path noticeFolder() {
    if (notices == null) {
      throw new InvalidInputException("Real ePO organisations need --notices FOLDER.");
    }
    return notices;
  }

  /** These options for one of several runs. */
  Options forRun(Path script, int mentions) throws CloneNotSupportedException {
    Options copy = (Options) clone();
    copy.ere = script;
    copy.limit = mentions;
    return copy;
  }

  void chooseJava(Map<String, String> variables) {
    if (java != null) {
      variables.put("JAVA_HOME", java.toAbsolutePath().toString());
    }
  }

  /** How many mentions to use, leaving some of the corpus for later requests. */
  int size(Corpus corpus, int reserved) {
    if (corpus.available() < reserved) {
      throw new InvalidInputException(
          "This run needs %d mentions, and the files hold %d."
              .formatted(reserved, corpus.available()));
    }
    int wanted =
        Objects.requireNonNullElse(limit, files.isEmpty() ? DEFAULT_GENERATED : Corpus.ENDLESS);
    return Math.min(wanted, corpus.available() - reserved);
  }

  Path result(String suffix) {
    return out.toAbsolutePath()
        .resolve(Objects.requireNonNullElse(name, mode.name().toLowerCase(Locale.ROOT)) + suffix);
  }
}
