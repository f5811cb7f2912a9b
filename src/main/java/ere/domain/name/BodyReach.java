package ere.domain.name;

/** How far the kind of body that a name holds usually works, the narrowest first. */
enum BodyReach {
  /** A school, church or club. The next street may have its own of that name. */
  NEIGHBOURHOOD,
  /** A municipality, hospital, court or utility. Another town may have its own of that name. */
  LOCAL,
  /** A county or municipality that spans several towns, and has a namesake far away at most. */
  TERRITORY,
  NONE,
  /** A region or university. */
  REGIONAL,
  NATIONAL,
  /** An institute, a centre or a society: it is a body, and that is all. */
  ANY;

  private static final BodyReach[] ALL = values();

  static BodyReach of(int ordinal) {
    return ALL[ordinal];
  }

  /** A school is local even if it is called national, and a university's library is local too. */
  BodyReach and(BodyReach other) {
    return this == NONE || (other != NONE && other.compareTo(this) < 0) ? other : this;
  }
}
