package ere.profile;

import ere.app.queue.BiteLimits;
import ere.domain.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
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
    description = "Measures the built worker through a private Redis. See docs/profiling.md.")
final class Options {
  private static final int DEFAULT_GENERATED = 25_000;

  enum Mode {
    BACKLOG,
    LONE,
    STEADY,
    SOAK,
    RESTART,
    COMPARE,
    FLOOR,
    COMMANDS,
    BESIDE,
    LINK,
    CSV
  }

  enum Shape {
    ORDINARY,
    REPEATS,
    PADDED,
    ONE_NAME,
    ONE_PREFIX,
    MANY_ADDRESSES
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

  @Option(names = "--seed", description = "For generating and shuffling.")
  long seed = 1;

  @Option(names = "--probes", description = "lone: requests to time.")
  int probes = 2_000;

  @Option(names = "--rate", description = "steady, soak: requests a second.")
  int rate = 2_000;

  @Option(names = "--seconds", description = "steady, soak: how long; by default 30 and 1200.")
  Integer seconds;

  @Option(names = "--bite", description = "floor: mentions a bite.")
  int bite = BiteLimits.DEFAULT.maxMentions();

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "JOB",
      description = "commands: some of ${COMPLETION-CANDIDATES}.")
  List<CommandTimes.Task> only = new ArrayList<>();

  @Option(
      names = "--window",
      description = "Seconds between samples: by default 1, or 10 in a soak.")
  Double window;

  @Option(names = "--timeout", description = "Seconds after which any one wait fails.")
  int timeout = 1_800;

  @Option(
      names = "--jvm",
      paramLabel = "FLAG",
      description = "For the worker's JVM, as in --jvm=-Xmx256m.")
  List<String> jvm = new ArrayList<>();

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
    if (Stream.of(probes, rate, seconds(), bite, timeout, window())
            .anyMatch(value -> !(value.doubleValue() > 0))
        || (limit != null && limit < 0)) {
      throw new InvalidInputException("Counts, rates and times must be above zero.");
    }
  }

  Corpus corpus() {
    Generator generator = new Generator(seed);
    if (!files.isEmpty() && !Set.of(Shape.ORDINARY, Shape.REPEATS, Shape.PADDED).contains(shape)) {
      throw new InvalidInputException("This shape is generated, and takes no files.");
    }
    if (shape == Shape.REPEATS && mode != Mode.BACKLOG && mode != Mode.COMPARE) {
      throw new InvalidInputException("Repeats are a shape of backlog and compare only.");
    }
    Corpus ordinary =
        files.isEmpty() ? Corpus.generated(generator::mention) : Corpus.read(files, seed);
    return switch (shape) {
      case ORDINARY, REPEATS -> ordinary;
      case PADDED -> ordinary.withPadding();
      case ONE_NAME -> Corpus.generated(number -> generator.branch(0));
      case ONE_PREFIX -> Corpus.generated(generator::prefixed);
      case MANY_ADDRESSES -> Corpus.generated(generator::branch);
    };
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

  int seconds() {
    return Objects.requireNonNullElse(seconds, mode == Mode.SOAK ? 1_200 : 30);
  }

  double window() {
    return Objects.requireNonNullElse(window, mode == Mode.SOAK ? 10.0 : 1.0);
  }

  Path result(String suffix) {
    return out.toAbsolutePath()
        .resolve(Objects.requireNonNullElse(name, mode.name().toLowerCase(Locale.ROOT)) + suffix);
  }
}
