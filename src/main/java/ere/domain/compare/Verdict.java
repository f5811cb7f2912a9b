package ere.domain.compare;

/** What one comparison settles about a pair. */
public enum Verdict {
  CONFIRMS,
  /** A value is missing or vague, so it would fit several entities. */
  OPEN,
  CONTRADICTS
}
