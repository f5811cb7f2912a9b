package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.result.Decisions;
import ere.app.review.Decider;
import ere.app.review.Rulings;
import ere.app.review.Turns;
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
 * @param report gets the decisions that are worth a look, at the end; null if nobody wants them
 * @param corrections null if there are none
 * @param doubts gets the cases for a review sheet, last of all; null if nobody wants them
 */
public record ResolveRows(
    MentionRows file,
    boolean update,
    MovedMentions moved,
    @Nullable Consumer<Map<Decisions.Kind, Decisions.Listing>> report,
    @Nullable Corrections corrections,
    @Nullable Consumer<ListDoubts.Doubt> doubts)
    implements Operation<RowResult> {
  /** Rulings to apply once the last row is placed, and who hears what they did. */
  public record Corrections(Rulings rulings, String author, Consumer<Decider.Result> done) {}

  private static final ListDoubts SHEET = new ListDoubts(ListDoubts.FOR_A_SHEET, null);

  public ResolveRows(MentionRows file) {
    this(file, false, new MovedMentions(), null, null, null);
  }

  /** The cases are those of the whole store. */
  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.rewriting(() -> workspace.withResolver(resolver -> place(resolver, results)));
    if (doubts != null) {
      SHEET.run(workspace, doubts);
    }
  }

  /** With a temporary resolver, nothing is kept. */
  public Resolver on(Resolver resolver, Consumer<RowResult> results) {
    place(resolver, results);
    if (doubts != null) {
      SHEET.run(resolver, file, doubts);
    }
    return resolver;
  }

  private Resolver place(Resolver resolver, Consumer<RowResult> results) {
    Decisions decisions = new Decisions(resolver, file.type().name());
    RowResolver.Listener listener =
        new RowResolver.Listener() {
          @Override
          public void resolved(RowResult result) {
            results.accept(result);
          }

          @Override
          public void committing(Changes changes) {
            if (report != null) {
              decisions.note(changes);
            }
          }
        };
    new RowResolver(resolver, update, moved, listener).run(file, 0);
    if (corrections != null) {
      Turns turns = work -> work.accept(resolver);
      Decider decider =
          new Decider(corrections.rulings(), turns, corrections.author(), moved::note);
      corrections.done().accept(decider.run());
    }
    if (report != null) {
      report.accept(decisions.listings());
    }
    return resolver;
  }
}
