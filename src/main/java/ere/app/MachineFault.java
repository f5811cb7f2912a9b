package ere.app;

/**
 * A failure of what we run on, for which no request is to blame. The message is meant for an
 * operator, and holds no content.
 */
public abstract class MachineFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  protected MachineFault(String message) {
    super(message);
  }
}
