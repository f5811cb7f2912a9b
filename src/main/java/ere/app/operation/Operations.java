package ere.app.operation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs operations on one store, wherever that is open. */
public interface Operations {
  <R> void run(Operation<R> operation, Consumer<R> results);

  default <R> R call(Operation.Single<R> operation) {
    List<R> results = new ArrayList<>(1);
    run(operation, results::add);
    return results.get(0);
  }
}
