package ere.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import picocli.CommandLine;

/** The subcommands. */
final class Commands {
  /** In the order of the help. Each is an {@link Action} with a constructor without arguments. */
  private static final List<Class<? extends Action>> ALL =
      List.of(
          // One to a line.
          ResolveCommand.class,
          SendCommand.class,
          BackfillCommand.class,
          ExportCommand.class,
          CheckCommand.class,
          StatusCommand.class,
          HistoryCommand.class,
          ReviewCommand.class,
          BackupCommand.class,
          DeadLettersCommand.class,
          ForgetCommand.class,
          EvaluateCommand.class,
          ExplainCommand.class,
          TrainCommand.class,
          AdoptCommand.class);

  private Commands() {}

  /** Picocli takes long to read a command's options, so it is given only those that may run. */
  static CommandLine parser(WorkerCommand root, String[] args) {
    CommandLine parser = new CommandLine(root);
    if (args.length > 0) {
      List<Class<? extends Action>> named =
          ALL.stream().filter(command -> name(command).equals(args[0])).toList();
      (named.isEmpty() ? ALL : named).forEach(parser::addSubcommand);
    }
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static String name(Class<?> command) {
    return requireNonNull(command.getAnnotation(CommandLine.Command.class)).name();
  }
}
