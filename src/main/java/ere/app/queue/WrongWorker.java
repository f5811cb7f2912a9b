package ere.app.queue;

import ere.app.MachineFault;

/** This worker must not serve the queue: another has taken over, or its database is not the one. */
public final class WrongWorker extends MachineFault {
  private static final long serialVersionUID = 1;

  public WrongWorker(String message) {
    super(message);
  }
}
