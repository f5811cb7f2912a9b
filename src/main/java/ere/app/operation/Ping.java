package ere.app.operation;

/**
 * Shows that whoever holds a database answers. One that holds it only to answer questions lets go
 * when a worker asks. A worker never does.
 */
public record Ping(boolean byWorker) implements Operation.Single<Boolean> {
  @Override
  public Boolean run(Workspace workspace) {
    return true;
  }
}
