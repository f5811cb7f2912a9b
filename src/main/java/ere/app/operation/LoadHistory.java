package ere.app.operation;

import ere.app.table.Backfill;
import ere.app.table.MentionRows;
import ere.app.table.RowResult;
import java.util.function.Consumer;

/** Loads the rows of a file that a backfill has not loaded yet. */
public record LoadHistory(Backfill backfill, MentionRows file) implements Operation<RowResult> {
  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.withResolver(
        resolver -> {
          backfill.run(file, resolver, results);
          return backfill;
        });
  }
}
