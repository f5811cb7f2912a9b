package ere.domain.compare;

/**
 * What two names say, on which the meaning of an address or a registration number depends.
 *
 * @param related whether they have enough in common for a shared number to be believed
 */
public record NameAgreement(Extent extent, Reach reach, boolean related) {
  /** Where a type compares no names, the other comparisons count in full. */
  public static final NameAgreement NOT_COMPARED =
      new NameAgreement(Extent.WHOLE, Reach.COMPANY, true);

  /** A name is missing, or the two have no word in common. */
  public static final NameAgreement NONE = new NameAgreement(Extent.CONFLICT, Reach.COMPANY, false);

  /** How much of the names is accounted for. */
  public enum Extent {
    WHOLE,
    /** One goes on after the name that they share. */
    WITH_MORE_AFTER,
    /** One name has words that the other lacks. */
    PARTIAL,
    CONFLICT
  }

  /** How far away a body of the shared name may have another address. */
  public enum Reach {
    /** A school, church or club: the next street may have its namesake. */
    NEIGHBOURHOOD,
    /** A local body, a sole trader or a name of ordinary words: the next town may have one. */
    TOWN,
    /** A local body that is named after its own town, all over which it has offices. */
    OWN_TOWN,
    /** A county, or a municipality that spans several towns. */
    TERRITORY,
    /** One coined word. */
    BRAND,
    /** Four words or more, which two bodies seldom have by chance. */
    LONG_NAME,
    /** Two companies of a name that is coined, or that their register gives out only once. */
    COMPANY,
    /** A region, a university or a national body. */
    WIDE
  }
}
