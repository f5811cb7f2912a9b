package ere.app;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Describes an unexpected exception without its message, which may quote content. */
public final class Bugs {
  private static final int FRAMES = 8;

  private Bugs() {}

  public static String describe(Throwable bug) {
    return bug.getClass().getName()
        + " at "
        + Arrays.stream(bug.getStackTrace())
            .limit(FRAMES)
            .map(StackTraceElement::toString)
            .collect(Collectors.joining(" < "));
  }
}
