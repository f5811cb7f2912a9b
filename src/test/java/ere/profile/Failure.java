package ere.profile;

/** A run whose figures would mean nothing. */
final class Failure extends RuntimeException {
  private Failure(String message) {
    super(message);
  }

  static void unless(boolean condition, String format, Object... arguments) {
    if (!condition) {
      throw new Failure(String.format(format, arguments));
    }
  }
}
