package ere.profile;

/** A run whose figures would mean nothing. */
final class Failure extends RuntimeException {
  Failure(String message) {
    super(message);
  }

  @SuppressWarnings("AnnotateFormatMethod") // the annotation is not a dependency of ours
  static void unless(boolean condition, String format, Object... arguments) {
    if (!condition) {
      throw new Failure(String.format(format, arguments));
    }
  }
}
