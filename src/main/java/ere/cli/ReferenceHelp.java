package ere.cli;

/** How the help words what {@link ere.app.operation.FindMentions} takes. */
final class ReferenceHelp {
  static final String IDS = "A row's id, an id from ere or its first 8 or more digits";
  static final String CLUSTER = IDS + ", or a name that fits one cluster.";
  static final String ROW = IDS + ", or a name that fits one row or identical ones.";

  private ReferenceHelp() {}
}
