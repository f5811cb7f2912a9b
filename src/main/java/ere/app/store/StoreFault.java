package ere.app.store;

/**
 * The machine failed us: a full disk, no memory. No request is to blame, so the work is tried
 * again. The message holds no content.
 */
public class StoreFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StoreFault(String message) {
    super(message);
  }
}
