package ere.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import picocli.CommandLine;

/** The subcommands. To add one, write an {@link Action} and list it under its task. */
final class Commands {
  /**
   * A heading of the help.
   *
   * @param page of the manual
   * @param commands each has a constructor without arguments
   */
  record Task(String title, String page, List<Class<? extends Action>> commands) {}

  private static final List<Task> BY_TASK =
      List.of(
          new Task(
              "Resolve a file", "files.md", List.of(ResolveCommand.class, ExportCommand.class)),
          new Task(
              "Link to a register",
              "linking.md",
              List.of(
                  LinkCommand.class, MatchCommand.class, SearchCommand.class, ServeCommand.class)),
          new Task(
              "Correct clusters",
              "corrections.md",
              List.of(
                  ShowCommand.class,
                  ReviewCommand.class,
                  DecideCommand.class,
                  MergeCommand.class,
                  SplitCommand.class,
                  UndoCommand.class,
                  RebuildCommand.class,
                  HistoryCommand.class)),
          new Task(
              "Run the worker and keep its store",
              "worker.md",
              List.of(
                  CheckCommand.class,
                  StatusCommand.class,
                  BackfillCommand.class,
                  SendCommand.class,
                  DeadLettersCommand.class,
                  BackupCommand.class,
                  ForgetCommand.class)),
          new Task(
              "Understand and tune the matching",
              "matching.md",
              List.of(
                  ExplainCommand.class,
                  EvaluateCommand.class,
                  TrainCommand.class,
                  AdoptCommand.class)));

  /** A slip of the hand must not lead to one of these. */
  private static final Set<String> DESTRUCTIVE = Set.of("forget");

  private Commands() {}

  /** Picocli takes long to read a command's options, so it is given only those that may run. */
  static CommandLine parser(WorkerCommand root, String[] args) {
    CommandLine parser = new CommandLine(root);
    List<Class<? extends Action>> all =
        BY_TASK.stream().flatMap(task -> task.commands().stream()).toList();
    List<Class<? extends Action>> named =
        all.stream().filter(command -> args.length > 0 && name(command).equals(args[0])).toList();
    (named.isEmpty() ? all : named).forEach(parser::addSubcommand);
    HelpLayout.apply(parser, BY_TASK);
    return parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  /** What the user may have meant by a word that was not understood. */
  static List<String> suggestions(CommandLine.ParameterException mistake) {
    return mistake instanceof CommandLine.UnmatchedArgumentException unmatched
        ? unmatched.getSuggestions().stream().filter(word -> !DESTRUCTIVE.contains(word)).toList()
        : List.of();
  }

  static String name(Class<?> command) {
    return requireNonNull(command.getAnnotation(CommandLine.Command.class)).name();
  }
}
