package ere.domain;

import java.util.List;

/** A mistake of the user's. The message is written for them and holds no mention content. */
public class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InvalidInputException(String message) {
    super(message);
  }

  /** Several mistakes, one to a line. */
  public InvalidInputException(List<String> problems) {
    this(String.join("\n", problems));
  }
}
