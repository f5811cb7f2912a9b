package ere.app.operation;

import ere.app.explain.Explainer;
import ere.app.explain.Explanation;
import ere.app.explain.Subject;
import ere.app.resolve.Resolver;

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
