package ere.domain.address;

import static ere.domain.compare.Verdict.CONFIRMS;
import static ere.domain.compare.Verdict.CONTRADICTS;
import static ere.domain.compare.Verdict.OPEN;

import ere.domain.compare.DefaultLevel;
import ere.domain.compare.Verdict;
import ere.domain.model.Level;

/** How two addresses agree, the best first. */
enum AddressLevel implements DefaultLevel {
  SAME_BUILDING("same street and number", 0.5, 8, CONFIRMS),
  SAME_STREET("same street, a number is missing", 0.05, 6, CONFIRMS),
  OTHER_NUMBER("same street, another number", 0.02, 3, CONFIRMS),
  SAME_POST_CODE("same post code, a street is missing", 0.1, 4, CONFIRMS),
  SAME_TOWN("same town, a street is missing", 0.08, 2, CONFIRMS),
  OTHER_STREET("same town, another street", 0.1, 0, CONFIRMS),
  SAME_REGION("same region, a town is missing", 0.01, 0, OPEN),
  OTHER_STREET_ONLY("another street, a town is missing", 0.01, -4.5, OPEN),
  NEARBY("a town nearby", 0.03, -1, OPEN),
  ELSEWHERE_WIDE("another town, for a company or national body", 0.05, -1.2, OPEN),
  OTHER_STREET_VAGUE("another street, for a name of common words", 0.01, -3, OPEN),
  NEARBY_LOCAL("a town nearby, for a local body", 0.01, -3, OPEN),
  ELSEWHERE("another town", 0.02, -4.6, OPEN),
  ELSEWHERE_LOCAL("another town, for a local body", 0.002, -8, CONTRADICTS);

  @SuppressWarnings("ImmutableEnumChecker") // a record of a label and two numbers
  private final Level level;

  private final Verdict verdict;

  AddressLevel(String label, double share, double bits, Verdict verdict) {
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
}
