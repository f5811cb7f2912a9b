package ere.profile;

import ere.domain.InvalidInputException;
import java.nio.file.Files;
import java.util.List;
import picocli.CommandLine;

/** The entry point of {@code make profile}. */
public final class Harness {
  private Harness() {}

  public static void main(String[] arguments) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
    Options options = new Options();
    System.exit(
        new CommandLine(options)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionStrategy(
                parsed -> CommandLine.printHelpIfRequested(parsed) ? 0 : run(options, arguments))
            .execute(arguments));
  }

  private static int run(Options options, String[] arguments) {
    try {
      options.check();
      Files.createDirectories(options.out);
      Corpus corpus = options.corpus();
      if (options.mode == Options.Mode.CSV) {
        corpus.writeCsv(options.result(".csv"), options.size(corpus, 0));
        System.out.println(options.result(".csv"));
        return 0;
      }
      Report report = Report.of(arguments, options.java, measure(options, corpus));
      report.print();
      report.writeJson(options.result(".json"));
      report.writeHtml(options.result(".html"));
      System.out.println(options.result(".{json,html}"));
      return 0;
    } catch (Failure | InvalidInputException e) {
      System.err.println(e.getMessage());
      return 1;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<Result> measure(Options options, Corpus corpus) throws Exception {
    return switch (options.mode) {
      case BACKLOG -> Backlog.run(options, corpus);
      case BASELINE -> Baseline.run(options, corpus);
      case LONE -> new Arrivals(options, corpus).lone();
      case STEADY -> new Arrivals(options, corpus).steady();
      case RESTART -> Restarts.run(options, corpus);
      case COMMANDS -> CommandTimes.run(options, corpus);
      case BESIDE -> CommandsBeside.run(options, corpus);
      case LINK -> Linking.run(options, corpus);
      case CSV -> throw new IllegalArgumentException("Writing a corpus measures nothing.");
    };
  }
}
