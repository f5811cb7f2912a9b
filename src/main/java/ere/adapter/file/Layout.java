package ere.adapter.file;

/** What the writer and the reader of a sheet agree on. */
final class Layout {
  static final String DECISION = "decision";
  static final String TYPE = "entity_type";
  static final String KEY = "key";
  static final String A = "_a";
  static final String B = "_b";

  private Layout() {}
}
