package ere.adapter.redis;

/**
 * A quick reader has met something outside the plain part of its syntax. The text may be valid or
 * not: the full reader starts again and decides. So a quick reader never words an error.
 */
final class NotPlainException extends RuntimeException {
  /** Longer texts are left to the full readers, whose limits a shorter one cannot reach. */
  static final int MAX_LENGTH = 1 << 18;

  private static final long serialVersionUID = 1;

  NotPlainException() {
    super(null, null, false, false);
  }

  static void require(boolean plain) {
    if (!plain) {
      throw new NotPlainException();
    }
  }
}
