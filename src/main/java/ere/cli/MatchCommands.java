package ere.cli;

import java.util.List;

/** The commands that ask who something is, in the order of the help. */
public final class MatchCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(LinkCommand.class, MatchCommand.class, SearchCommand.class, ServeCommand.class);

  private MatchCommands() {}
}
