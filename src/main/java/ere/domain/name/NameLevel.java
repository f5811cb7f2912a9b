package ere.domain.name;

import static ere.domain.compare.Verdict.CONFIRMS;
import static ere.domain.compare.Verdict.CONTRADICTS;
import static ere.domain.compare.Verdict.OPEN;

import ere.domain.compare.DefaultLevel;
import ere.domain.compare.Verdict;
import ere.domain.model.Level;

/** How two names agree, the best first. The weights go with a prior of 1 in 8,192, or -13 bits. */
enum NameLevel implements DefaultLevel {
  EQUAL("same name", 0.6, 18.5, CONFIRMS),
  SAME_WORDS("same name, a legal form on one side", 0.06, 17, CONFIRMS),
  SPELLING("same words, spelled or ordered differently", 0.03, 15.3, CONFIRMS),
  OFFICE("same name, and an office or place after it", 0.02, 15.5, OPEN),
  OTHER_FORM("same words, another legal form", 0.015, 14.5, CONFIRMS),
  OWN_TOWN("same name, and its own town", 0.01, 14, OPEN),
  PARTLY_INITIALS("same words, some as initials", 0.005, 13, OPEN),
  SLIP("a slip in a telling word", 0.01, 13, OPEN),
  DOUBTFUL_SPELLING("a telling word is spelled differently", 0.01, 12, OPEN),
  TWO_OFFICES("same name, and different offices after it", 0.005, 12, OPEN),
  FIRST_PART("one is the first part of the other", 0.02, 12, OPEN),
  COMMON_ADDED("one adds common words", 0.03, 12, OPEN),
  ACRONYM("one is the acronym of the other", 0.005, 10, OPEN),
  TELLING_ADDED("one adds telling words to several", 0.02, 10, OPEN),
  TELLING_ADDED_TO_ONE("one adds telling words to one", 0.02, 9, OPEN),
  COMMON_DIFFER("same telling words, other common words", 0.02, 9, OPEN),
  VAGUE_PART("one is a vague part of the other", 0.005, 8, OPEN),
  MOST_SHARED("most telling words shared", 0.02, 8, OPEN),
  OTHER_KIND("same telling words, another kind of body", 0.003, 6, OPEN),
  MARKER_ADDED("one adds a number or marker", 0.005, 6, OPEN),
  COMPANY_ADDED("two companies, one name adds words", 0.003, 6, OPEN),
  WORD_REPLACED("one word replaced by another", 0.003, 6, CONTRADICTS),
  SOME_SHARED("some telling words shared", 0.02, 6, CONTRADICTS),
  SISTER_COMPANIES("two companies, some words shared", 0.002, 4, CONTRADICTS),
  MARKERS_DIFFER("numbers or markers differ", 0.002, 2, CONTRADICTS),
  COMMON_SHARED("only common words shared", 0.02, 1, CONTRADICTS),
  DIFFERENT("different", 0.05, -4.3, CONTRADICTS);

  @SuppressWarnings("ImmutableEnumChecker") // a record of a label and two numbers
  private final Level level;

  private final Verdict verdict;

  NameLevel(String label, double share, double bits, Verdict verdict) {
    this.level = DefaultLevel.of(label, share, bits);
    this.verdict = verdict;
  }

  @Override
  public Level level() {
    return level;
  }

  Verdict verdict() {
    return verdict;
  }

  /** Whether the names have enough in common for a shared registration number to be believed. */
  boolean related() {
    return compareTo(SISTER_COMPANIES) <= 0;
  }
}
