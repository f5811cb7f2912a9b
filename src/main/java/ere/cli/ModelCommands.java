package ere.cli;

import java.util.List;

/** The commands that measure, explain and change the model, in the order of the help. */
public final class ModelCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(EvaluateCommand.class, ExplainCommand.class, TrainCommand.class, AdoptCommand.class);

  private ModelCommands() {}
}
