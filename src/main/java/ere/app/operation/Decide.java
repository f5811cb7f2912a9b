package ere.app.operation;

import ere.app.review.Decider;
import ere.app.review.PartialSides;
import ere.app.review.Ruling;
import ere.app.review.Rulings;
import java.util.List;

/** Applies the answers of review sheets as one correction, in short turns. */
public record Decide(List<Ruling> rulings, String author)
    implements Operation.Single<Decider.Applied> {
  @Override
  public Decider.Applied run(Workspace workspace) {
    Rulings agreed = new Rulings(rulings, workspace.types());
    return workspace.rewriting(
        () ->
            new Decider(agreed, storedRows(workspace), workspace, author, (resolver, changes) -> {})
                .run());
  }

  static PartialSides.Rows storedRows(Workspace workspace) {
    return (type, action) ->
        workspace.read(
            reader -> {
              reader.mentions(
                  type,
                  mention -> {
                    workspace.requireCaller();
                    action.accept(mention.values());
                  });
              return reader;
            });
  }
}
