package ere.app.store;

import ere.app.MachineFault;

/**
 * The machine failed us: a full disk, no memory. No request is to blame, so the work is tried
 * again. The message holds no content.
 */
public class StoreFault extends MachineFault {
  private static final long serialVersionUID = 1;

  public StoreFault(String message) {
    super(message);
  }
}
