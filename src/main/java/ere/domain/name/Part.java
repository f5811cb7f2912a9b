package ere.domain.name;

/** Where in a name a word stands. Ordinals are stored, in three bits. */
enum Part {
  /** The name itself. For a company that is all before its legal form. */
  HEAD,
  /** After a comma, dash or bracket, where the name may or may not be complete. */
  AFTER_BREAK,
  /** After a company's legal form, or after a municipality's town. */
  AFTER_NAME,
  /** "Inh. Ulrike Dornfeld", or "di Rossi Mario". */
  OWNER,
  /** An office, an agent or an address. */
  OFFICE;

  private static final Part[] ALL = values();
  static final int COUNT = ALL.length;

  static Part of(int ordinal) {
    return ALL[ordinal];
  }
}
