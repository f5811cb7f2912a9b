package ere.app.table;

/** What a row counts as. Every row has exactly one standing. */
public enum Standing {
  /** It is in a cluster that has a real name, and only such rows are credited to anybody. */
  NAMED("with a name"),
  NAMELESS("whose name is missing or withheld"),
  TOTAL("labelled as a total"),
  UNRESOLVED("not resolved");

  private final String description;

  Standing(String description) {
    this.description = description;
  }

  /** It follows the word "rows". */
  public String description() {
    return description;
  }
}
