package ere.testing;

/** Stands for the end of the process: the worker catches no such error. */
public final class Death extends Error {
  private static final long serialVersionUID = 1;
}
