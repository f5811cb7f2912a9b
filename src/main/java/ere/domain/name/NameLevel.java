package ere.domain.name;

import ere.domain.compare.NameAgreement.Extent;

/** How two names agree as a whole. Their words then add to that, or take from it. */
enum NameLevel {
  SAME("the names agree", Extent.WHOLE),
  OFFICE_ADDED("one adds an office or the like to the complete name", Extent.WITH_MORE_AFTER),
  MORE_AFTER("one goes on after the name", Extent.WITH_MORE_AFTER),
  MORE_AFTER_BOTH("each goes on after the name, in its own way", Extent.WITH_MORE_AFTER),
  MORE_WORDS("one name has words that the other lacks", Extent.PARTIAL),
  NEAR_NAMESAKE("a place or person of nearly the same name", Extent.CONFLICT),
  OTHER_SENSE("the same words in another sense", Extent.CONFLICT),
  OTHER_KIND("two kinds of body", Extent.CONFLICT),
  BODY_WITH_MORE_WORDS("the name of a body, with words that the other lacks", Extent.CONFLICT),
  SEVERAL_MORE_WORDS("one name has several words that the other lacks", Extent.CONFLICT),
  ONLY_A_TOWN("the names share only a town", Extent.CONFLICT),
  ONLY_AN_AGENT("one names the other only as its agent or office", Extent.CONFLICT),
  PARTNERS("one lists further names after the other", Extent.CONFLICT),
  MARKER_ADDED("one adds a number, or a word such as \"North\" or \"Holding\"", Extent.CONFLICT),
  TWO_COMPANIES("two complete company names that differ", Extent.CONFLICT),
  OWN_WORDS("each name has a word of its own", Extent.CONFLICT),
  MARKERS_DIFFER("the names have different numbers, initials or titles", Extent.CONFLICT),
  DIFFERENT("the names have no word in common", Extent.CONFLICT);

  private static final NameLevel[] ALL = values();

  final String label;
  final Extent extent;

  NameLevel(String label, Extent extent) {
    this.label = label;
    this.extent = extent;
  }

  /** Whether it is a conflict only for what one name adds to all of the other. */
  boolean holdsTheOther() {
    return this == OTHER_KIND || this == BODY_WITH_MORE_WORDS || this == SEVERAL_MORE_WORDS;
  }

  static NameLevel of(int ordinal) {
    return ALL[ordinal];
  }
}
