package ere.app.operation;

import ere.app.store.StoreReader;
import ere.app.store.StoreStatus;

/** The store in figures. */
public record Status() implements Operation.Single<StoreStatus> {
  @Override
  public StoreStatus run(Workspace workspace) {
    return workspace.read(StoreReader::status);
  }
}
