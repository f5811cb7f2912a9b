package ere.domain.name;

/** The part that a word plays in a name. Ordinals are stored. */
enum WordKind {
  /** In no list: it may be what identifies the organisation. */
  PLAIN,
  /** A plain word that ended in a full stop. */
  SHORTENED,
  /** Held by many unrelated names, as "services". */
  GENERIC,
  /** A kind of body that many places have, as "school". */
  BODY,
  /** The mention's own town, post code or house number. */
  PLACE,
  /** The initials of the name's other words. */
  ALIAS,
  /** Holds a digit. */
  NUMBER,
  /** Tells look-alikes apart, as "north" or "holding". */
  MARKER,
  /** A lone letter. */
  LETTER;

  private static final WordKind[] ALL = values();

  static WordKind of(int ordinal) {
    return ALL[ordinal];
  }
}
