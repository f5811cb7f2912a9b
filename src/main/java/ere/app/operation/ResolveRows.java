package ere.app.operation;

import ere.app.resolve.Loading;
import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.Decider;
import ere.app.review.PartialSides;
import ere.app.review.Rulings;
import ere.app.store.Changes;
import ere.app.table.Decisions;
import ere.app.table.MentionRows;
import ere.app.table.MovedMentions;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import ere.domain.mention.Values;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Places a file's rows in their order, with a result for each.
 *
 * @param moved learns where the rows end whose clusters merge later
 * @param report gets the decisions that are worth a look, at the end; null if nobody wants them
 * @param corrections null if there are none
 * @param doubts gets the cases for a review sheet, last of all; null if nobody wants them
 */
public record ResolveRows(
    MentionRows file,
    Loading loading,
    MovedMentions moved,
    @Nullable Consumer<Map<Decisions.Kind, Decisions.Listing>> report,
    @Nullable Corrections corrections,
    @Nullable Consumer<ListDoubts.Doubt> doubts)
    implements Operation<RowResult> {
  /** Rulings to apply once the last row is placed, and who hears what they did. */
  public record Corrections(Rulings rulings, String author, Consumer<Decider.Applied> done) {}

  static final ListDoubts SHEET = new ListDoubts(ListDoubts.FOR_A_SHEET, null);

  public ResolveRows(MentionRows file) {
    this(file, Loading.PLAIN, new MovedMentions(), null, null, null);
  }

  /** The cases are those of the whole store. */
  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.rewriting(
        () -> {
          place(workspace, Decide.storedRows(workspace), results);
          return file;
        });
    if (doubts != null) {
      SHEET.run(workspace, doubts);
    }
  }

  /** With a temporary resolver, nothing is kept. */
  public Resolver on(Resolver resolver, Consumer<RowResult> results) {
    place(Turns.alone(resolver), this::fileRows, results);
    if (doubts != null) {
      SHEET.run(resolver, file, doubts);
    }
    return resolver;
  }

  private void fileRows(String type, Consumer<Values> action) {
    file.forEach(
        row -> {
          Mention mention = row.mention();
          if (mention != null && mention.type().equals(type)) {
            action.accept(mention.values());
          }
        });
  }

  private void place(Turns turns, PartialSides.Rows rows, Consumer<RowResult> results) {
    Decisions decisions = new Decisions(file.type().name());
    turns.take(
        resolver ->
            new RowResolver(
                    resolver,
                    loading,
                    moved,
                    listener(results, report == null ? null : decisions, resolver))
                .run(file, 0));
    if (corrections != null) {
      Decider decider =
          new Decider(corrections.rulings(), rows, turns, corrections.author(), moved::note);
      corrections.done().accept(decider.run());
    }
    if (report != null) {
      Consumer<Map<Decisions.Kind, Decisions.Listing>> reader = report;
      turns.take(
          resolver -> reader.accept(Decisions.stillOpen(decisions.listings(resolver), resolver)));
    }
  }

  static RowResolver.Listener listener(
      Consumer<RowResult> results, @Nullable Decisions decisions, Resolver resolver) {
    return new RowResolver.Listener() {
      @Override
      public void resolved(RowResult result) {
        results.accept(result);
      }

      @Override
      public void committing(Changes changes) {
        if (decisions != null) {
          decisions.note(changes, resolver);
        }
      }
    };
  }
}
