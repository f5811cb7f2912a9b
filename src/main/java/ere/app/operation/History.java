package ere.app.operation;

import ere.app.store.StoreReader;
import java.util.function.Consumer;

/** Each schema creation, migration, change of model and erasure, the oldest first. */
public record History() implements Operation<StoreReader.Event> {
  @Override
  public void run(Workspace workspace, Consumer<StoreReader.Event> results) {
    workspace.read(StoreReader::history).forEach(results);
  }
}
