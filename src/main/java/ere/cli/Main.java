package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.TempFolder;
import ere.app.Failures;
import ere.runtime.Logging;
import ere.runtime.Preload;
import ere.runtime.Settings;
import ere.runtime.Shutdown;
import ere.runtime.Variables;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The program. It exits with 0 on success, 1 on any failure and 2 for a wrong command line. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Some languages have digits of their own, which no command or file that we write may hold.
    Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT);
    PrintStream out = new StandardOutput();
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8);
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> die(failure, err));
    Shutdown shutdown = Shutdown.onSignals();
    shutdown.exit(run(args, System.getenv(), System.in, out, err, shutdown));
  }

  /** Runs one command line in this process, and returns its exit status. */
  public static int run(
      String[] args,
      Map<String, String> environment,
      InputStream in,
      PrintStream out,
      PrintStream err) {
    return run(args, environment, in, out, err, new Shutdown());
  }

  /** The same, with a way to stop a worker. */
  public static int run(
      String[] args,
      Map<String, String> environment,
      InputStream in,
      PrintStream out,
      PrintStream err,
      Shutdown shutdown) {
    Preload.forCommand(args);
    WorkerCommand worker = new WorkerCommand();
    // Picocli would take a fifth of the worker's start.
    if (args.length == 0) {
      return run(worker, args, new Variables(environment), in, out, err, shutdown);
    }
    CommandLine line =
        Commands.parser(worker, args)
            .setOut(new PrintWriter(out, true, UTF_8))
            .setErr(new PrintWriter(err, true, UTF_8));
    ParseResult parsed;
    try {
      parsed = line.parseArgs(args);
    } catch (ParameterException mistake) {
      err.println("ere: " + mistake.getMessage());
      List<String> suggestions = Commands.suggestions(mistake);
      if (!suggestions.isEmpty()) {
        err.println("Did you mean " + String.join(" or ", suggestions) + "?");
      }
      err.printf("Try '%s --help'.%n", mistake.getCommandLine().getCommandSpec().qualifiedName());
      return CommandLine.ExitCode.USAGE;
    }
    if (CommandLine.printHelpIfRequested(parsed)) {
      return CommandLine.ExitCode.OK;
    }
    Action action =
        parsed.asCommandLineList().get(parsed.asCommandLineList().size() - 1).getCommand();
    return run(action, args, new Variables(worker.overriding(environment)), in, out, err, shutdown);
  }

  private static int run(
      Action action,
      String[] args,
      Variables variables,
      InputStream in,
      PrintStream out,
      PrintStream err,
      Shutdown shutdown) {
    boolean serving = action instanceof WorkerCommand;
    try (Logging logging = Logging.start(variables, serving, serving ? out : err)) {
      Consumer<String> complain =
          serving ? logging::critical : problem -> err.println("ere: " + problem);
      try {
        TempFolder.removeAbandoned(TempFolder.system());
        TypedCommand typed = new TypedCommand(List.of(args), null);
        int status =
            action.run(new Invocation(new Settings(variables), typed, in, out, err, shutdown));
        if (!serving && out.checkError()) {
          throw new IOException("Standard output could not be written");
        }
        return status;
      } catch (IOException | RuntimeException | Error failure) {
        if (action.onlyPrints() && out instanceof StandardOutput own && own.readerHasGone()) {
          return CommandLine.ExitCode.OK;
        }
        Failures.describe(failure).lines().forEach(complain);
        return CommandLine.ExitCode.SOFTWARE;
      }
    }
  }

  /** A process that has lost a thread must not linger. Nothing is lost: it is as safe as a kill. */
  private static void die(Throwable failure, PrintStream err) {
    try {
      err.println("ere: " + Failures.describe(failure));
    } finally {
      Runtime.getRuntime().halt(CommandLine.ExitCode.SOFTWARE);
    }
  }
}
