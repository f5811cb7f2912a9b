package ere.app.operation;

import ere.app.review.CuratedPairs;
import ere.domain.match.EntityTypes;

/** Fits a model to the pairs that curators have decided in the store. It changes nothing. */
public record TrainOnCuration(String type) implements Operation.Single<CuratedPairs.Result> {
  @Override
  public CuratedPairs.Result run(Workspace workspace) {
    return CuratedPairs.ofStore(workspace.turns(), EntityTypes.named(type, workspace.types()));
  }
}
