package ere.cli;

import java.util.List;

/** The commands that read rows from a file, in the order of the help. */
public final class FileCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(ResolveCommand.class, SendCommand.class, BackfillCommand.class);

  private FileCommands() {}
}
