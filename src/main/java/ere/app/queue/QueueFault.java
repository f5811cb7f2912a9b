package ere.app.queue;

import ere.app.MachineFault;

/** The queue failed or did not reply. What was asked of it may or may not have happened. */
public final class QueueFault extends MachineFault {
  private static final long serialVersionUID = 1;

  public QueueFault(String message) {
    super(message);
  }
}
