package ere.app.resolve;

/** What became of a question. */
public enum Verdict {
  MATCH,
  /** The best would match by itself, and another is about as good or is named beside it. */
  TIE,
  NONE
}
