package ere.adapter.http;

/** A request that gets an error of the caller's, with this status and message. */
final class Refusal extends RuntimeException {
  final int status;

  Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }
}
