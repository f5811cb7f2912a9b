package ere.domain.name;

import ere.domain.compare.Evidence;
import ere.domain.compare.Findings;
import ere.domain.compare.Model;
import ere.domain.name.NameScale.Doubt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the collection says of a pair that is no sure match. "Heron" and "Heron Projects" may well
 * be one body in a ledger, and are two in a register, or beside "Heron Finance" and "Heron
 * Estates".
 *
 * @param names the position of the comparison of names, or -1 if there is none
 * @param elsewhere whether a pair's addresses are in different places
 */
public record CollectionPrior(int names, Predicate<Evidence> elsewhere) {
  /** Whether it has a say on a pair. */
  public boolean concerns(Evidence pair) {
    return !doubts(pair).isEmpty();
  }

  /**
   * @param sureShare the share of the collection's recent names that had a sure match
   * @param lookAlikes how many other clusters look alike
   */
  public Evidence addTo(Evidence pair, double sureShare, int lookAlikes) {
    List<Doubt> doubts = doubts(pair);
    Findings findings = new Findings(4);
    for (Doubt doubt : doubts) {
      int level = NameScale.amid(sureShare, doubt);
      if (level >= 0) {
        findings.add(names, level, 0, 0);
      }
    }
    if (lookAlikes > 0 && !doubts.isEmpty()) {
      findings.add(names, NameScale.lookAlikes(lookAlikes), 0, 0);
    }
    return findings.isEmpty() ? pair : pair.with(findings);
  }

  private List<Doubt> doubts(Evidence pair) {
    int level = names < 0 ? Model.MISSING : pair.level(names);
    if (level == Model.MISSING || NameLevel.of(level) == NameLevel.DIFFERENT) {
      return List.of();
    }
    List<Doubt> doubts = new ArrayList<>(3);
    if (NameLevel.of(level) != NameLevel.SAME) {
      doubts.add(Doubt.WORDS_LEFT);
    }
    Findings findings = pair.findings();
    for (int i = 0; i < findings.size(); i++) {
      if (findings.comparison(i) == names && NameScale.isDoubt(findings.level(i))) {
        doubts.add(Doubt.WRITTEN_OTHERWISE);
        break;
      }
    }
    if (elsewhere.test(pair)) {
      doubts.add(Doubt.ELSEWHERE);
    }
    return doubts;
  }

  /** The words of the incoming name that found a partner. */
  public int pairedWords(Evidence pair) {
    int words = 0;
    Findings findings = pair.findings();
    for (int i = 0; i < findings.size(); i++) {
      if (findings.comparison(i) == names && findings.earlierWords(i) != 0) {
        words |= (int) findings.laterWords(i);
      }
    }
    return words;
  }
}
