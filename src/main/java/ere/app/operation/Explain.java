package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.review.Explainer;
import ere.app.review.Explanation;
import ere.app.review.Subject;

/**
 * Why two mentions do or do not match. It changes nothing.
 *
 * @param type the entity type, if neither is stored
 */
public record Explain(Subject a, Subject b, String type) implements Operation.Single<Explanation> {
  @Override
  public Explanation run(Workspace workspace) {
    return workspace.withResolver(this::on);
  }

  /** Two typed mentions need no store. */
  public Explanation on(Resolver resolver) {
    return new Explainer(resolver).explain(a, b, type);
  }
}
