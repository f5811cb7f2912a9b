package ere.app.operation;

import ere.app.resolve.Loading;
import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.Decider;
import ere.app.review.PartialSides;
import ere.app.review.Rulings;
import ere.app.table.MentionRows;
import ere.app.table.MovedMentions;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import ere.domain.mention.Values;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Places a file's rows in their order, with a result for each.
 *
 * @param moved learns where the rows end whose clusters merge later
 * @param corrections null if there are none
 */
public record ResolveRows(
    MentionRows file, Loading loading, MovedMentions moved, @Nullable Corrections corrections)
    implements Operation<RowResult> {
  /** Rulings to apply once the last row is placed, and who hears what they did. */
  public record Corrections(Rulings rulings, String author, Consumer<Decider.Applied> done) {}

  public ResolveRows(MentionRows file) {
    this(file, Loading.PLAIN, new MovedMentions(), null);
  }

  @Override
  public void run(Workspace workspace, Consumer<RowResult> results) {
    workspace.rewriting(
        () -> {
          place(workspace, Decide.storedRows(workspace), results);
          return file;
        });
  }

  /** With a temporary resolver, nothing is kept. */
  public Resolver on(Resolver resolver, Consumer<RowResult> results) {
    place(Turns.alone(resolver), this::fileRows, results);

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

    turns.take(resolver -> new RowResolver(resolver, loading, moved, results::accept).run(file, 0));
    if (corrections != null) {
      Decider decider =
          new Decider(corrections.rulings(), rows, turns, corrections.author(), moved::note);
      corrections.done().accept(decider.run());
    }
  }
}
