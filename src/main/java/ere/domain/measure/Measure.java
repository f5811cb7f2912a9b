package ere.domain.measure;

import java.util.List;

/**
 * One thing that is measured of two names, as a small whole number. Their words are first paired
 * off. The "shorter" name is the one with less left over, and the "longer" the other. A word's bits
 * are its rarity: log2 of the names in the country for each one that holds it, up to 16.
 */
public enum Measure {
  SHARED_BITS("bits shared"),
  SHARED_WORDS("words shared"),
  RAREST_SHARED("bits of the rarest shared word"),
  /** Of the words that are written alike, and are not the mentions' own town. */
  EXACT_BITS("bits shared exactly"),
  /** Of the words that are not listed as common to many names. */
  PROPER_BITS("bits of proper words shared"),
  SHORTER_SHARE("% of the shorter shared"),
  LONGER_SHARE("% of the longer shared"),
  /** Dice's coefficient of their letter triples, whatever the spaces. */
  LIKENESS("% of letters alike"),
  SHORTER_LETTERS("letters in the shorter"),

  /** Here and below, a name's own town, country, acronym, codes and fillers are not counted. */
  SHORTER_WORDS_LEFT("words left in the shorter"),
  LONGER_WORDS_LEFT("words left in the longer"),
  SHORTER_BITS_LEFT("bits left in the shorter"),
  LONGER_BITS_LEFT("bits left in the longer"),
  RAREST_LEFT("bits of the rarest word left"),
  TOWN_LEFT("names with their own town left"),
  ALIASES_LEFT("names with their own acronym left"),
  HALF_WORD_LEFT("half a compound left", "no", "yes"),
  UNIT_LEFT("a word for an office left", "no", "yes"),
  CODE_LEFT("names with a code left"),
  NUMBER_LEFT("a number or marker left", "no", "yes"),
  PERSON_LEFT("a personal name left", "no", "yes"),
  BODIES_LEFT("names with a kind of body left"),
  PROPER_LEFT("heads with a proper word left"),
  /** Such a word is no unknown translation of what the other name leaves. */
  LISTED_LEFT("names with a translatable word left"),

  FIRST_WORDS_PAIR("first words pair", "no", "yes"),
  LEFT_BEFORE("words left in front"),
  LEFT_WITHIN("words left in between"),
  /** A name's head is what comes before its first comma, dash, legal form or office. */
  HEAD_BITS_LEFT("bits left in the heads"),
  /** In the parts, between commas or dashes, that also hold a shared word. */
  MIXED_BITS_LEFT("bits left beside shared words"),
  /** Names whose head is all shared, and followed by a legal form or an office and then more. */
  OFFICES("names with an office attached"),
  SHARED_IN_TAIL("shared only after a head", "no", "yes"),
  CUT_OFF("one starts the other", "no", "yes"),

  SLIPS("slips"),
  /** 0 without a slip; else the more, the shorter the word that has it. */
  SLIP_DOUBT("doubt about a slip"),
  OTHER_ENDINGS("words with another ending"),
  ABBREVIATIONS("abbreviations"),
  TRANSLATIONS("translated words"),
  TWO_LANGUAGES("two languages", "no", "yes"),
  REORDERED("order", "the same", "common words moved", "rare words moved", "partners swapped"),
  PARTICLES_DIFFER("prepositions differ", "no", "yes"),

  AS_INITIALS("words given as initials"),
  ACRONYM_FIT("acronym", "none", "letters", "syllables", "most initials", "all initials", "stated"),
  ACRONYM_LETTERS("letters in the acronym"),

  FORMS("legal forms", "different", "none", "in the shorter", "in the longer", "the same"),
  COMPANIES("companies"),
  /** The widest that either name's legal form usually works. */
  FORM_REACH("form", "sole trader", "local", "none", "limited", "joint-stock"),
  BODY_REACH("body", "neighbourhood", "local", "territory", "none", "regional", "national"),
  /** The country's register gives a company's name out only once. */
  PROTECTED("a protected name", "no", "yes"),
  PERSONAL("a personal name", "no", "yes"),
  ORDINARY("an article or possessive", "no", "yes"),
  /** A sole trader's, a local body's, or one with no coined word: what other towns have too. */
  HAS_NAMESAKES("a name that others have too", "no", "yes"),
  NAMED_AFTER_TOWN("names that hold their own town"),

  /** Set from the names' level. */
  SAMENESS("names", "partly alike", "one with an office", "the same words", "the same"),

  /** Set by the address comparison. */
  CLOSENESS(
      "address",
      "far",
      "another town",
      "nearby",
      "another street",
      "one region",
      "another district",
      "another street in town",
      "one town",
      "one post code",
      "one street",
      "one building");

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // made by List.of
  private final List<String> grades;

  Measure(String label, String... grades) {
    this.label = label;
    this.grades = List.of(grades);
  }

  public String label() {
    return label;
  }

  /** The values from {@code least} to {@code most}, for a person to read. */
  String describe(int least, int most) {
    if (!grades.isEmpty()) {
      int last = Math.min(most, grades.size() - 1);
      String between = last == least + 1 ? " or " : " to ";
      return label + ": " + grades.get(least) + (last == least ? "" : between + grades.get(last));
    }
    if (most == Measurements.MAX) {
      return label + ": " + least + "+";
    }
    return label + ": " + least + (least == most ? "" : "-" + most);
  }
}
