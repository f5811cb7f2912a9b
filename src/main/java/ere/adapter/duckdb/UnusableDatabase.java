package ere.adapter.duckdb;

import ere.app.store.StoreFault;

/** The file is foreign, damaged or newer. No request is to blame, and nothing is written to it. */
public final class UnusableDatabase extends StoreFault {
  private static final long serialVersionUID = 1;

  public UnusableDatabase(String predicate) {
    super("The database " + predicate + ". It was left untouched.");
  }
}
