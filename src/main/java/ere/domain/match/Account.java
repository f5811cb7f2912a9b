package ere.domain.match;

import ere.domain.compare.Evidence;
import ere.domain.compare.Evidence.Finding;
import ere.domain.compare.Factor;
import ere.domain.compare.Model;
import ere.domain.name.Name;
import ere.domain.name.NameComparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Puts the evidence of a pair into words: a line for each word of the names, and for each field.
 */
record Account(Matcher matcher, Model model, Evidence evidence, Profile later, Profile earlier) {
  List<Reason> reasons() {
    List<Reason> reasons = new ArrayList<>();
    for (int i = 0; i < evidence.comparisons(); i++) {
      if (matcher.comparisons().get(i) instanceof NameComparison names) {
        addWords(i, names, reasons);
      } else {
        reasons.add(
            reason(i, evidence.level(i), matcher.describe(earlier, i), matcher.describe(later, i)));
      }
    }
    return reasons;
  }

  /** How the names agree as a whole, then their words in order, then what concerns no one word. */
  private void addWords(int comparison, NameComparison names, List<Reason> reasons) {
    List<Finding> findings = inReadingOrder(comparison);
    boolean byWord = !findings.isEmpty();
    reasons.add(
        reason(
            comparison,
            evidence.level(comparison),
            byWord ? "" : matcher.describe(earlier, comparison),
            byWord ? "" : matcher.describe(later, comparison)));
    Finding previous = null;
    for (Finding finding : findings) {
      Reason next =
          reason(
              comparison,
              finding.level(),
              names.describe((Name[]) earlier.features[comparison], finding.earlierWords()),
              names.describe((Name[]) later.features[comparison], finding.laterWords()));
      if (previous != null
          && finding.laterWords() != 0
          && previous.laterWords() == finding.laterWords()) {
        next = together(reasons.remove(reasons.size() - 1), next);
      }
      reasons.add(next);
      previous = finding;
    }
  }

  /** By the name that has more words of its own, into which the other's are sorted. */
  private List<Finding> inReadingOrder(int comparison) {
    List<Finding> own =
        evidence.findings().stream().filter(one -> one.comparison() == comparison).toList();
    boolean byLater =
        own.stream().filter(one -> one.earlierWords() == 0).count()
            > own.stream().filter(one -> one.laterWords() == 0).count();
    return own.stream().sorted(Comparator.comparingInt(one -> position(one, byLater))).toList();
  }

  private static int position(Finding finding, boolean byLater) {
    long first = byLater ? finding.laterWords() : finding.earlierWords();
    long second = byLater ? finding.earlierWords() : finding.laterWords();
    return Long.numberOfTrailingZeros(first == 0 ? second : first);
  }

  /** How two words pair and how rare they are make one line. */
  private static Reason together(Reason how, Reason rarity) {
    return new Reason(
        how.comparison(),
        how.earlier(),
        how.later(),
        how.level() + ", and counts as " + rarity.level(),
        how.weight() + rarity.weight());
  }

  private Reason reason(int comparison, int level, String inEarlier, String inLater) {
    Factor factor = model.factors().get(comparison);
    String label = level == Model.MISSING ? null : factor.levels().get(level).label();
    return new Reason(factor.name(), inEarlier, inLater, label, model.weight(comparison, level));
  }
}
