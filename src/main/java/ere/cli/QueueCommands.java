package ere.cli;

import java.util.List;

/** The commands that look at the queue, in the order of the help. */
public final class QueueCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(CheckCommand.class, DeadLettersCommand.class);

  private QueueCommands() {}
}
