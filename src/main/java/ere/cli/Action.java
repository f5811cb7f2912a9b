package ere.cli;

import java.io.IOException;

/**
 * What a command does once picocli has filled in its options. For a user's mistake it throws {@link
 * ere.domain.InvalidInputException}, which is printed without a stack trace and gives status 1.
 */
interface Action {
  /** Returns the exit status. */
  int run(Invocation invocation) throws IOException;

  /**
   * Whether nothing is lost if it stops early because its reader has seen enough, as {@code head}
   * does.
   */
  default boolean onlyPrints() {
    return false;
  }
}
