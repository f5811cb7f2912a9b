package ere.cli;

import java.util.List;

/** The commands that look after a store, in the order of the help. */
public final class StoreCommands {
  public static final List<Class<? extends Action>> ALL =
      List.of(
          ExportCommand.class,
          StatusCommand.class,
          HistoryCommand.class,
          ReviewCommand.class,
          BackupCommand.class,
          ForgetCommand.class);

  private StoreCommands() {}
}
