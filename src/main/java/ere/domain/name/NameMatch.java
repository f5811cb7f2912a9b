package ere.domain.name;

import ere.domain.compare.Evidence.Finding;
import ere.domain.compare.Findings;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;

/**
 * What was found of two mentions' names.
 *
 * @param level how they agree as a whole
 * @param findings what became of each word
 */
public record NameMatch(int level, Findings findings, NameAgreement agreement) {
  static final NameMatch MISSING =
      new NameMatch(Model.MISSING, new Findings(0), NameAgreement.NONE);

  @SuppressWarnings("EnumOrdinal") // a name's level is its position in the enum
  static final NameMatch DIFFERENT =
      new NameMatch(NameLevel.DIFFERENT.ordinal(), new Findings(0), NameAgreement.NONE);

  /** With a first finding, unless the names have nothing in common. */
  NameMatch after(Findings first) {
    return findings.isEmpty() ? this : new NameMatch(level, first.and(findings), agreement);
  }

  /** By the starting weights, so that no fitting changes which of several names count. */
  boolean isBetterThan(NameMatch other) {
    return !findings.isEmpty() && bits() > other.bits();
  }

  private double bits() {
    double bits = NameScale.STARTS.get(level).weight();
    for (Finding finding : findings) {
      bits += NameScale.STARTS.get(finding.level()).weight();
    }
    return bits;
  }
}
