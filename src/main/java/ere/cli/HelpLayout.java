package ere.cli;

import static java.util.Objects.requireNonNull;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What {@code --help} shows: the commands by task, and for each only the options that apply. */
final class HelpLayout {
  private HelpLayout() {}

  static void apply(CommandLine root, List<Commands.Task> tasks) {
    root.getCommandSpec().usageMessage().commandListHeading("");
    root.getHelpSectionMap()
        .put(
            SECTION_KEY_COMMAND_LIST,
            help -> tasks.stream().map(task -> section(task, help)).collect(Collectors.joining()));
    root.getSubcommands().values().forEach(command -> hideIdleOptions(command.getCommandSpec()));
  }

  /** Each command with the first sentence of its description. */
  private static String section(Commands.Task task, Help help) {
    Map<String, String> summaries = new LinkedHashMap<>();
    for (Class<? extends Action> command : task.commands()) {
      String description =
          requireNonNull(command.getAnnotation(CommandLine.Command.class)).description()[0];
      // Padded, so that the tasks' tables line up.
      summaries.put(
          "%-12s".formatted(Commands.name(command)), description.split("(?<=\\.) ", 2)[0]);
    }
    return "%n%s (docs/%s):%n%s"
        .formatted(task.title(), task.page(), help.createTextTable(summaries));
  }

  /** They are still accepted, since a script may pass the same options to every command. */
  private static void hideIdleOptions(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (!applies(option.longestName(), command.name())) {
        command.remove(option);
        command.addOption(option.toBuilder().hidden(true).build());
      }
    }
  }

  /** Of the options that a command inherits, or gets with a mixin. */
  private static boolean applies(String option, String command) {
    return switch (option) {
      case "--rdf-mapping-path" -> Set.of("check", "send").contains(command);
      case "--resolver-config-path" -> !command.equals("dead-letters");
      case "--source" -> Set.of("resolve", "backfill", "send").contains(command);
      default -> true;
    };
  }
}
