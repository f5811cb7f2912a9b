package ere.domain.name;

/** The part that a word plays in a name. Ordinals are stored, in four bits. */
enum WordKind {
  /** It may be what identifies the organisation. */
  PLAIN(16),
  /** A plain word that ended in a full stop. */
  SHORTENED(16),
  /** Held by many unrelated names, as "services". */
  GENERIC(9),
  /** A kind of body that many places have, as "school". */
  BODY(8),
  /** The mention's own town, post code or house number. */
  PLACE(12),
  /** The initials of the name's other words. */
  ALIAS(16),
  NUMBER(10),
  /** Tells look-alikes apart, as "north". */
  MARKER(9),
  /** Makes the name that of a related body, as "holding" or "friends". */
  AFFILIATE(9),
  /** A lone letter. */
  LETTER(7),
  /** Often put before or after a name without changing whom it means, as "Messrs". */
  FILLER(5),
  /** A ledger's reference, as "BC183508". */
  CODE(16),
  /** A given name or a frequent surname. */
  PERSONAL(10),
  COUNTRY(8),
  /** Names an office, as "department". */
  UNIT(8),
  /** "Mrs", or the "Borough" of a council: a filler, unless the other name has another. */
  TITLE(5);

  private static final WordKind[] ALL = values();
  static final int COUNT = ALL.length;

  /** The most rarity that such a word has, even in a language of which few names were counted. */
  final int maxBits;

  WordKind(int maxBits) {
    this.maxBits = maxBits;
  }

  static WordKind of(int ordinal) {
    return ALL[ordinal];
  }
}
