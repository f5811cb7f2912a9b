package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.result.Decisions;
import ere.app.store.Changes;
import ere.app.table.MentionRows;
import ere.app.table.MovedMentions;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Places a file's rows in their order, with a result for each.
 *
 * @param update whether a row replaces a stored one that has its id and other values
 * @param moved learns where the rows end whose clusters merge later
 * @param review gets the decisions that are worth a look, at the end; null if nobody wants them
 */
public record ResolveRows(
    MentionRows file,
    boolean update,
    MovedMentions moved,
    @Nullable Consumer<Map<Decisions.Kind, Decisions.Listing>> review)
    implements Operation<RowResult> {
  public ResolveRows(MentionRows file) {
    this(file, false, new MovedMentions(), null);
  }

  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.rewriting(() -> workspace.withResolver(resolver -> on(resolver, results)));
  }

  /** With a temporary resolver, nothing is kept. */
  public Resolver on(Resolver resolver, Consumer<RowResult> results) {
    if (review == null) {
      new RowResolver(resolver, update, moved, results::accept).run(file, 0);
      return resolver;
    }
    Decisions decisions = new Decisions(resolver, file.type().name());
    new RowResolver(
            resolver,
            update,
            moved,
            new RowResolver.Listener() {
              @Override
              public void resolved(RowResult result) {
                results.accept(result);
              }

              @Override
              public void committing(Changes changes) {
                decisions.note(changes);
              }
            })
        .run(file, 0);
    review.accept(decisions.listings());
    return resolver;
  }
}
