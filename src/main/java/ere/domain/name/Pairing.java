package ere.domain.name;

/** The ways in which words of one name can stand for words of another. */
enum Pairing {
  /** Also "Müller" and "Mueller". */
  EQUAL("the same word", 0),
  SPACED("the same letters, spaced otherwise", 0),
  /** "Krankenhaus" and "hospital", "Mairie" and "Ville". */
  TRANSLATION("a word of the same meaning", -0.5),
  TRANSLITERATION("the same word in another script", -0.5),
  SOUND("another spelling of the same sound", -1.5),
  SWAP("two letters are swapped, in a long or common word", 0),
  SLIP_IN_COMMON("one letter differs, in a common word", -0.5),
  SLIP_IN_LONG("one letter differs, in a long word", -1.5),
  SLIP("one letter differs", -3),
  SLIP_IN_SHORT("one letter differs, in a short word", -5),
  OTHER_WORD("one letter differs, and both are known words", -5),
  OTHER_INITIAL("the first letter differs", -7),
  TWO_SLIPS("two letters differ", -4),
  /** "Generalna" and "Generalnej". */
  ENDING_OF_COMMON("another ending of a common word", -1),
  ENDING("another ending", -3),
  /** "Fyzika" and "physics". */
  RELATIVE("words of one root", -3),
  DOTTED("shortened with a full stop", -1),
  CUT_OFF("cut off at the end of a name", -1),
  /** "Univ" and "University". */
  START_OF_COMMON("the start of a common word", -1.5),
  START("the start of the other word", -4),
  /** "Hse" and "House". */
  CONTRACTION("shortened", -1.5),
  INITIAL("an initial", -3),
  /** "FT" and "Foundation Trust". */
  INITIALS("initials", -2),
  STATED_ACRONYM("the acronym that the other name gives", 1),
  LONG_ACRONYM("the other name's initials, four or more", 1),
  ACRONYM("the other name's initials", -1);

  final String label;

  /** Where the fitting of its weight starts; 0 for what costs nothing. */
  final double bits;

  Pairing(String label, double bits) {
    this.label = label;
    this.bits = bits;
  }

  /** Whether the words may well be two words, as look-alike names have. */
  boolean isInexact() {
    return compareTo(SOUND) >= 0 && this != SWAP && this != SLIP_IN_COMMON;
  }

  /** Whether one word stands for a whole name. */
  boolean isAcronym() {
    return compareTo(STATED_ACRONYM) >= 0;
  }
}
