package ere.app.operation;

/**
 * A knock at the door of whoever holds a database, which shows that they answer. One that holds it
 * only to answer questions lets go when a worker knocks. A worker never does.
 */
public record Knock(boolean byWorker) implements Operation.Single<Boolean> {
  @Override
  public Boolean run(Workspace workspace) {
    return true;
  }
}
