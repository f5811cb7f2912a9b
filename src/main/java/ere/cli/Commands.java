package ere.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;

/** The subcommands. */
final class Commands {
  /** In the order of the help. Each is an {@link Action} with a constructor without arguments. */
  private static final List<Class<? extends Action>> ALL =
      Stream.of(
              FileCommands.ALL,
              MatchCommands.ALL,
              StoreCommands.ALL,
              ClusterCommands.ALL,
              QueueCommands.ALL,
              ModelCommands.ALL)
          .flatMap(List::stream)
          .toList();

  /** A slip of the hand must not lead to one of these. */
  private static final Set<String> DESTRUCTIVE = Set.of("forget");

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

  /** What the user may have meant by a word that was not understood. */
  static List<String> suggestions(CommandLine.ParameterException mistake) {
    return mistake instanceof CommandLine.UnmatchedArgumentException unmatched
        ? unmatched.getSuggestions().stream().filter(word -> !DESTRUCTIVE.contains(word)).toList()
        : List.of();
  }

  private static String name(Class<?> command) {
    return requireNonNull(command.getAnnotation(CommandLine.Command.class)).name();
  }
}
