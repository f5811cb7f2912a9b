package ere.app.review;

import ere.domain.InvalidInputException;

/** Whoever asked for some work has gone. The message says how far it got. */
public final class Stopped extends InvalidInputException {
  private static final long serialVersionUID = 1;

  public Stopped() {
    this("Nothing was changed.");
  }

  public Stopped(String progress) {
    super("Stopped. " + progress);
  }
}
