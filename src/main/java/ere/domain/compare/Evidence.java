package ere.domain.compare;

import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.IntPair;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that was found of one pair: a level for each comparison, and for a comparison of names a
 * {@link Finding} for each word too. The score, the reasons and the fitter's example all come from
 * it. Immutable.
 */
public final class Evidence {
  /** In the stored form it ends the levels, which are below 128 or missing. */
  private static final byte FINDINGS_FOLLOW = -2;

  /**
   * A further level of one comparison.
   *
   * @param earlierWords the words of the stored mention that it is about, as the comparison numbers
   *     them in up to 48 bits; 0 for none
   */
  public record Finding(int comparison, int level, long earlierWords, long laterWords) {}

  private final byte[] levels;
  private final Findings findings;

  /** Takes charge of both. */
  public Evidence(byte[] levels, Findings findings) {
    this.levels = levels;
    this.findings = findings;
  }

  public int comparisons() {
    return levels.length;
  }

  /** An index into the comparison's levels, or {@link Model#MISSING}. */
  public int level(int comparison) {
    return levels[comparison];
  }

  /** Not to be added to. */
  public Findings findings() {
    return findings;
  }

  public Evidence withLevel(int comparison, int level) {
    byte[] changed = levels.clone();
    changed[comparison] = (byte) level;
    return new Evidence(changed, findings);
  }

  public Evidence with(Findings further) {
    return new Evidence(levels, findings.and(further));
  }

  /** The form that is stored. It holds positions of words, and none of their letters. */
  public byte[] toBytes() {
    if (findings.isEmpty()) {
      return levels.clone();
    }
    ByteWriter out = new ByteWriter(64);
    out.append(levels).append(FINDINGS_FOLLOW).count(findings.size());
    for (int i = 0; i < findings.size(); i++) {
      out.count(findings.comparison(i)).count(findings.level(i));
      out.count(IntPair.high(findings.earlierWords(i)))
          .count(IntPair.low(findings.earlierWords(i)));
      out.count(IntPair.high(findings.laterWords(i))).count(IntPair.low(findings.laterWords(i)));
    }
    return out.toBytes();
  }

  public static Evidence fromBytes(byte[] stored) {
    int end = 0;
    while (end < stored.length && stored[end] != FINDINGS_FOLLOW) {
      end++;
    }
    Findings findings = new Findings(0);
    if (end < stored.length) {
      ByteReader in = new ByteReader(stored).skip(end + 1);
      for (int left = in.count(); left > 0; left--) {
        findings.add(
            in.count(),
            in.count(),
            IntPair.of(in.count(), in.count()),
            IntPair.of(in.count(), in.count()));
      }
    }
    return new Evidence(Arrays.copyOf(stored, end), findings);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Evidence evidence
        && Arrays.equals(levels, evidence.levels)
        && findings.equals(evidence.findings);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(levels) + findings.hashCode();
  }

  @Override
  public String toString() {
    return Arrays.toString(levels) + findings;
  }
}
