package ere.domain.name;

import static ere.domain.compare.Verdict.CONFIRMS;
import static ere.domain.compare.Verdict.CONTRADICTS;
import static ere.domain.compare.Verdict.OPEN;

import ere.domain.compare.Verdict;
import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import java.util.Arrays;
import java.util.List;

/**
 * How two names agree in outline. The trees then grade the levels from {@link #SAME_WORDS} to
 * {@link #OVERLAP}. Those after them are {@link Conflicts}, which nothing else in a name makes up
 * for.
 */
public enum NameLevel {
  EQUAL("same name", CONFIRMS),
  ONLY_A_KIND("same name, which is only a kind of body", OPEN),
  FORM_ADDED("same name, a legal form or title on one side", CONFIRMS),
  TEXT_ADDED("same company name, and more after its legal form", OPEN),
  SAME_WORDS("same words, written differently", CONFIRMS),
  CONTAINED("one name holds the other", OPEN),
  ACRONYM("one may be the acronym of the other", OPEN),
  OFFICES("same name, and different words after it", OPEN),
  TRANSLATED("some words shared, in two languages", OPEN),
  REPLACED("a common word replaced by another", CONTRADICTS),
  OVERLAP("some words shared", CONTRADICTS),
  NEAR_NAMESAKE("a place or person of nearly the same name", OPEN),
  OTHER_SENSE("the same words around a preposition, in another order", OPEN),
  OTHER_KIND("a related body of another kind", OPEN),
  MARKER_ADDED("one adds a number or marker", OPEN),
  OTHER_NAME("one proper name replaced by another", CONTRADICTS),
  SISTERS("two companies with a word in common", CONTRADICTS),
  MARKERS_DIFFER("numbers or markers differ", CONTRADICTS),
  DIFFERENT("different", CONTRADICTS);

  private final String label;
  final Verdict verdict;

  NameLevel(String label, Verdict verdict) {
    this.label = label;
    this.verdict = verdict;
  }

  public static List<String> labels() {
    return Arrays.stream(values()).map(level -> level.label).toList();
  }

  static NameLevel of(NamePair pair) {
    if (pair.words.a.literal == pair.words.b.literal) {
      pair.measure();
      return Conflicts.differByAccent(pair.words.a, pair.words.b)
          ? NEAR_NAMESAKE
          : equal(pair.words.a);
    }
    NameLevel conflict = Conflicts.of(pair);
    if (conflict != null) {
      return conflict;
    }
    Measurements measured = pair.measure().measured;
    if (measured.get(Measure.ACRONYM_FIT) > 0) {
      return ACRONYM;
    }
    if (pair.sharesRegisteredName()) {
      return TEXT_ADDED;
    }
    if (pair.shorter.left != 0) {
      if (measured.get(Measure.HEAD_BITS_LEFT) == 0) {
        return OFFICES;
      }
      if (measured.get(Measure.TWO_LANGUAGES) > 0) {
        return TRANSLATED;
      }
      return pair.replacesOneWord() ? REPLACED : OVERLAP;
    }
    if (pair.longer.left != 0 || measured.get(Measure.TOWN_LEFT) > 0) {
      return CONTAINED;
    }
    Alignment words = pair.words;
    boolean equal =
        words.paired(Pairing.EQUAL) == words.pairedA()
            && measured.get(Measure.FORMS) > 0
            && measured.get(Measure.CODE_LEFT) + measured.get(Measure.ALIASES_LEFT) < 2
            && measured.get(Measure.REORDERED) + measured.get(Measure.PARTICLES_DIFFER) == 0;
    if (!equal || words.pairedA() == 0) {
      return SAME_WORDS;
    }
    NameLevel level = equal(words.a);
    boolean added = (words.restA | words.restB) != 0 || words.a.forms != words.b.forms;
    return level == EQUAL && added ? FORM_ADDED : level;
  }

  private static NameLevel equal(Name name) {
    return name.words(WordKind.BODY) == name.all() ? ONLY_A_KIND : EQUAL;
  }

  /** The grade of {@link Measure#SAMENESS}. */
  int sameness(Measurements measured) {
    if (compareTo(SAME_WORDS) <= 0) {
      return this == SAME_WORDS ? 2 : 3;
    }
    boolean attached = this == CONTAINED || this == OFFICES;
    return attached
            && measured.get(Measure.HEAD_BITS_LEFT) == 0
            && measured.get(Measure.OFFICES) > 0
        ? 1
        : 0;
  }

  /** Whether the name's trees add to its weight. Equal names need no grading. */
  public boolean isGraded() {
    return compareTo(SAME_WORDS) >= 0 && !isConflict();
  }

  boolean isConflict() {
    return compareTo(OVERLAP) > 0;
  }
}
