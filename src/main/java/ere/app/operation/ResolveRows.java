package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.table.MentionRows;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import java.util.function.Consumer;

/** Places a file's rows in their order, with a result for each. */
public record ResolveRows(MentionRows file) implements Operation<RowResult> {
  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.withResolver(resolver -> on(resolver, results));
  }

  /** With a temporary resolver, nothing is kept. */
  public Resolver on(Resolver resolver, Consumer<RowResult> results) {
    RowResolver.run(file, 0, resolver, results::accept);
    return resolver;
  }
}
