package ere.adapter.http;

import org.eclipse.jetty.http.HttpStatus;

/** A request that gets an error with this status and message, and is not logged. */
final class Refusal extends RuntimeException {
  final int status;

  Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  static Refusal busy() {
    return new Refusal(
        HttpStatus.SERVICE_UNAVAILABLE_503, "Too many requests are under way. Try again later.");
  }
}
