package ere.app.operation;

import java.util.function.Consumer;

/**
 * Something that a user can ask of a store: a typed request that gives typed results. It runs the
 * same way for a command, for Java code, and in a worker on a command's behalf. A user's mistake is
 * an {@link ere.domain.InvalidInputException}.
 */
public interface Operation<R> {
  void run(Workspace workspace, Consumer<R> results);

  /** An operation with one result. */
  interface Single<R> extends Operation<R> {
    R run(Workspace workspace);

    @Override
    default void run(Workspace workspace, Consumer<R> results) {
      results.accept(run(workspace));
    }
  }
}
