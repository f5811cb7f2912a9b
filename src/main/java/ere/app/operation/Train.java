package ere.app.operation;

import ere.domain.match.Fit;

/** Fits a model to the store's first mentions of a type, without labels. It changes nothing. */
public record Train(String type) implements Operation.Single<Fit> {
  @Override
  public Fit run(Workspace workspace) {
    return workspace.withResolver(resolver -> resolver.training(type)).get();
  }
}
