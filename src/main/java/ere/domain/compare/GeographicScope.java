package ere.domain.compare;

/** How far a name carries: whether the same name in another place is likely the same entity. */
public enum GeographicScope {
  /** A registered company or a national body, which may have offices anywhere. */
  WIDE,
  /** One word that no other name holds. Within one town it may also be short for several bodies. */
  BRAND,
  /** Nothing in the name tells. */
  UNKNOWN,
  /** A local body that one mention places in the town that it is named after, and the other not. */
  NAMED_AFTER_TOWN,
  /** A county or municipality that spans several towns, and has a namesake far away at most. */
  TERRITORY,
  /** A municipality, hospital, court or the like. A distant place may have its own of that name. */
  LOCAL,
  /** A school, church or club. The next town may have its own of that name. */
  NEIGHBOURHOOD,
  /** Common words only, so even one town may have several. */
  VAGUE
}
