package ere.app.operation;

import ere.app.review.CuratedPairs;
import ere.domain.match.EntityType;

/** Fits a model to the pairs that curators have decided in the store. It changes nothing. */
public record TrainOnCuration(String type) implements Operation.Single<CuratedPairs.CuratedFit> {
  @Override
  public CuratedPairs.CuratedFit run(Workspace workspace) {
    return CuratedPairs.ofStore(workspace, EntityType.named(type, workspace.types()));
  }
}
