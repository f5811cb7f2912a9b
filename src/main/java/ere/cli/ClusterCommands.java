package ere.cli;

import java.util.List;

/** The commands that show and correct clusters, in the order of the help. */
public final class ClusterCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(
          ShowCommand.class,
          MergeCommand.class,
          SplitCommand.class,
          DecideCommand.class,
          UndoCommand.class,
          RebuildCommand.class);

  private ClusterCommands() {}
}
